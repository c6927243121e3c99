// The graph of a bishop's moves, with a vertex for each cell.
#pragma once

#include <optional>
#include <vector>

#include "board/diagonal_graph.hpp"

namespace bishops::paths {

struct Moves {
  Vertex cells = 0;
  /// Each pair of cells once, the lesser first, in ascending order.
  std::vector<Edge> edges;
  /// For each move, the knot that it is in, or `no_vertex`. A knot is a set of moves of which a
  /// route without crossing cannot make all.
  std::vector<std::uint32_t> knots;
};

/// Empty if there are more than `most`.
std::optional<Moves> long_moves_of(const DiagonalGraph& graph, std::size_t most);

Moves short_moves_of(const Board& board, const DiagonalGraph& graph, const Job& job);

}  // namespace bishops::paths
