// Every table of one component's count, and random walks back through them.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "arithmetic/random.hpp"
#include "solvers/count/matchings/factors.hpp"
#include "solvers/count/matchings/order_choice.hpp"
#include "solvers/count/matchings/tree/plan.hpp"

namespace bishops::matchings {

class History {
 public:
  /// Receives the two ends of an edge, which are the same for a loop.
  using Pair = std::function<void(Vertex, Vertex)>;

  virtual ~History() = default;

  virtual const Tally& tally() const = 0;

  /// Draws a matching of a size that has any, with the chance of each pairing in proportion to its
  /// parallel edges. `classes` names the twin class for each class of the component.
  virtual void draw(std::int64_t size, const TwinGraph& twins, std::span<const ClassId> classes,
                    Random& random, const Pair& pair) = 0;
};

/// These count. They keep references to the factor, the plan and the job.
std::unique_ptr<History> sweep_history(const Factor& factor, const SweepPlan& plan, bool threaded,
                                       Progress& progress);
std::unique_ptr<History> tree_history(const Factor& factor, const TreePlan& plan, bool threaded,
                                      Progress& progress);

}  // namespace bishops::matchings
