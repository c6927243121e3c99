// Counts the largest matchings of a bipartite component as permanents, with no table.
//
// By Ryser's formula, the permanent of an n × n matrix is the sum over the sets S of rows of
//
//     (−1)^(n − |S|) Π (the sum of a column over S − that column's offset).
//
// The alternating sum cancels every product of entries that leaves out a row. A product that takes
// an offset has fewer than n entries, so any offsets will do, and ours make most terms zero.
#pragma once

#include "graph/class_graph.hpp"
#include "solvers/count/matchings/work.hpp"

namespace bishops::matchings {

/// Out of reach unless the graph is bipartite with a side of at most 48 vertices, and the window
/// holds a few sizes near that of the other side. With `varied`, it sums other terms.
Work ryser_work(const ClassGraph& graph, const Scope& scope, bool varied);

}  // namespace bishops::matchings
