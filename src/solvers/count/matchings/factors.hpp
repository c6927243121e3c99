// The matchings of a whole graph are the product of those of its components.
#pragma once

#include <string_view>
#include <vector>

#include "graph/class_graph.hpp"
#include "solvers/count/matchings/work.hpp"

namespace bishops::matchings {

/// A graph, and a key for each class if its board suggests taking them in the order of those keys.
struct HintedGraph {
  TwinGraph twins;
  std::vector<std::int64_t> keys;
};

/// A component, and what is asked of each of its copies.
struct Factor {
  IsomorphismClass component;
  std::int64_t unit = 1;  ///< the bishops in one unit of the scope's sizes
  Scope scope;
  Order suggested;  ///< may be empty
};

/// Appends the graph's components, without their windows.
void add_factors(const HintedGraph& graph, Measure measure, const Request& request,
                 std::vector<Factor>& factors, const Job& job);

/// Gives each factor the sizes that can add up to one that is requested, and returns the cost of
/// multiplying the factors.
Estimate assign_windows(std::vector<Factor>& factors, const Request& request);

/// Runs the work through the checkpoint. The result is empty if it is left to other processes.
Tally count_factor(const Factor& factor, const Work& work, bool threaded, Progress& progress);

/// Once a component is out of reach it plans no further, so that a refusal comes quickly. A
/// component that cannot be counted in `to_beat` cycles makes the estimate infinite.
PlannedCount plan_factors(std::vector<Factor> factors, const Request& request,
                          std::string_view stage, const Job& job, double to_beat = hopeless_cycles);

}  // namespace bishops::matchings
