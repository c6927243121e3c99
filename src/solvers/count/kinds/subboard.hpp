// The components of a board. Every kind is counted on each of them alone.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/diagonal_graph.hpp"
#include "graph/components.hpp"
#include "solvers/count/kinds/spec.hpp"

namespace bishops::kinds {

inline constexpr std::size_t max_swept_cells = 200'000;

/// One component of the diagonal graph, with what the board knows about it.
struct Subboard : Subgraph {
  Adjacency<Vertex> neighbors;
  std::vector<bool> placed;  ///< for each edge, whether it holds a bishop
  /// For each diagonal, the mean of its cells' coordinates. Empty past `max_swept_cells`.
  std::vector<std::array<double, 3>> centers;
  /// Only for a graph of orbits, where two edges between the same vertices can differ: a number for
  /// each edge as its first and its second end see it. Twins must see the same numbers.
  std::vector<std::array<std::uint32_t, 2>> views;
  std::uint64_t copies = 1;  ///< how many components it stands for

  std::size_t placed_bishops() const { return std::ranges::count(placed, true); }
};

/// The components in which a placement of the kind can have bishops, the largest first.
std::vector<Subboard> split_board(const DiagonalGraph& graph, const KindSpec& kind, const Job& job);

/// Keeps one of each run of components with the same edges and bishops, and counts its copies.
std::vector<Subboard> merge_copies(std::vector<Subboard> subboards);

}  // namespace bishops::kinds
