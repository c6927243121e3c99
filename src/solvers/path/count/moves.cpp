#include "solvers/path/count/moves.hpp"

#include <algorithm>

#include "board/one_cell_moves.hpp"
#include "graph/components.hpp"

namespace bishops::paths {
namespace {

Moves without_repeats(const DiagonalGraph& graph, std::vector<Edge> edges) {
  std::ranges::sort(edges);
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  std::vector<std::uint32_t> knots(edges.size(), no_vertex);
  return {static_cast<Vertex>(graph.edges.size()), std::move(edges), std::move(knots)};
}

}  // namespace

std::optional<Moves> long_moves_of(const DiagonalGraph& graph, std::size_t most) {
  const Incidence lines(graph);
  std::vector<Edge> edges;
  for (DiagonalId line = 0; line < graph.diagonals(); ++line) {
    const std::span<const EdgeId> cells = lines[line];
    if (edges.size() + cells.size() * (cells.size() - 1) / 2 > most) return std::nullopt;
    for (std::size_t later = 0; later < cells.size(); ++later) {
      for (const EdgeId earlier : cells.first(later)) edges.push_back({earlier, cells[later]});
    }
  }
  return without_repeats(graph, std::move(edges));
}

// Each move needs a corner of the grid to itself. On a narrow glued board it may have several to
// choose from, and each corner serves at most two moves. Link the moves that share one. If a set of
// linked moves has fewer corners than members, it is a tree, and any part of it still has enough.
// So those sets are the knots; elsewhere they are just the pairs of moves that cross.
Moves short_moves_of(const Board& board, const DiagonalGraph& graph, const Job& job) {
  const OneCellMoves steps = one_cell_moves(board, graph, job);
  Moves moves = without_repeats(graph, steps.edges);
  const auto move_of = [&](EdgeId step) {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(moves.edges, steps.edges[step]) -
                                      moves.edges.begin());
  };
  const std::vector<std::uint32_t> pieces = component_labels(moves.cells, moves.edges);
  std::vector<Edge> corners;
  for (EdgeId step = 0; step < steps.edges.size(); ++step) {
    const EdgeId rival = steps.rivals[step];
    // No route makes moves in two pieces of the board.
    const bool is_shared =
        rival != no_vertex && pieces[steps.edges[rival].first] == pieces[steps.edges[step].first];
    if (!is_shared || step < rival)
      corners.push_back({move_of(step), move_of(is_shared ? rival : step)});
  }
  const std::vector<std::uint32_t> sets =
      component_labels(static_cast<Vertex>(moves.edges.size()), corners);
  std::vector<int> shortage(sets.size());
  for (const std::uint32_t set : sets) ++shortage[set];
  for (const Edge& corner : corners) --shortage[sets[corner.first]];
  for (std::size_t move = 0; move < sets.size(); ++move) {
    if (shortage[sets[move]] > 0) moves.knots[move] = sets[move];
  }
  return moves;
}

}  // namespace bishops::paths
