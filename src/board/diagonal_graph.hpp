// The diagonal graph, written out: a vertex for each diagonal and an edge for each cell.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bishops/board.hpp"
#include "graph/adjacency.hpp"
#include "support/job.hpp"

namespace bishops {

/// The largest area that is handled cell by cell.
inline constexpr std::uint64_t max_stored_cells = 25'000'000;

using DiagonalId = Vertex;

/// The two diagonals through a cell. They are the same one where a diagonal crosses itself.
struct Crossing {
  DiagonalId down = 0;
  DiagonalId up = 0;

  bool is_loop() const { return down == up; }
  DiagonalId along(Slope slope) const { return slope == Slope::down ? down : up; }
  DiagonalId other(DiagonalId one) const { return down == one ? up : down; }
  operator Edge() const { return {down, up}; }
};

/// Only diagonals with a cell are numbered, in the order of their first cells.
struct DiagonalGraph {
  std::vector<Cell> cells;            ///< those that the board `has`, in ascending order
  std::vector<Crossing> edges;        ///< one for each cell
  std::vector<std::uint32_t> placed;  ///< the indices of the cells that hold a bishop
  std::vector<Diagonal> names;        ///< one for each diagonal: its first cell
  std::uint64_t closed = 0;           ///< how many diagonals have no end

  DiagonalId diagonals() const { return static_cast<DiagonalId>(names.size()); }
  /// The index of a cell that the board `has`.
  std::uint32_t index(const Cell& cell) const;
};

/// Throws if the area is past max_stored_cells, or past the memory.
void require_stored_cells(const Board& board, const Job& job);

/// Linear in the area, which it requires so.
DiagonalGraph diagonal_graph(const Board& board, const Job& job);

/// Two placed bishops that attack each other, the earlier one first.
std::optional<std::pair<Cell, Cell>> attacking_placed_pair(const DiagonalGraph& graph);

/// Throws, naming the pair, if two placed bishops attack each other.
void require_placed_independent(const Board& board, const DiagonalGraph& graph);

/// The component of each diagonal, numbered from 0 in the order of their first diagonals.
std::vector<std::uint32_t> component_labels(const DiagonalGraph& graph);

/// For each diagonal, the indices of its cells in ascending order. A loop is listed once.
struct Incidence : Adjacency<EdgeId> {
  explicit Incidence(const DiagonalGraph& graph)
      : Adjacency(incident_edges_of(graph.diagonals(), graph.edges)) {}
};

}  // namespace bishops
