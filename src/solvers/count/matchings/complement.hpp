// Counts a nearly complete bipartite component by way of the edges that it lacks.
#pragma once

#include "graph/class_graph.hpp"
#include "solvers/count/matchings/work.hpp"

namespace bishops::matchings {

/// Out of reach unless the graph is bipartite, and at least three in four pairs from opposite sides
/// are joined, all by equally many edges. With `varied`, the missing edges get a second opinion.
Work complement_work(const ClassGraph& graph, const Scope& scope, double to_beat, bool varied,
                     const Job& job);

}  // namespace bishops::matchings
