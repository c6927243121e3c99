#include "board/diagonal_graph.hpp"

#include <algorithm>
#include <limits>

#include "board/contour.hpp"
#include "board/piece.hpp"
#include "board/surface.hpp"
#include "graph/components.hpp"
#include "support/errors.hpp"
#include "support/pace.hpp"

namespace bishops {
namespace {

constexpr std::uint32_t unassigned = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint32_t hole_slot = unassigned - 1;
constexpr std::uint32_t wall_slot = unassigned - 2;

/// Lists the board's cells in `graph`, and returns the index of the cell at each position.
std::vector<std::uint32_t> list_cells(const Board& board, const Surface& surface,
                                      DiagonalGraph& graph) {
  std::vector<std::uint32_t> slots(static_cast<std::size_t>(surface.area()), unassigned);
  for (const Cell& cell : board.holes()) slots[surface.index(cell)] = hole_slot;
  for_each_barrier(board, [&](const Cell& cell) { slots[surface.index(cell)] = wall_slot; });

  // Asking the unmarked board for the colour saves a search through the marks at every cell.
  std::optional<Board> colored;
  if (const auto color = board.color()) {
    colored = Board(board.shape(), board.sides()).with_color(*color);
  }
  graph.cells.reserve(board.cell_count().to_uint64().value_or(0));
  surface.for_each_position([&](const Cell& cell) {
    std::uint32_t& slot = slots[surface.index(cell)];
    if (slot != unassigned || (colored && !colored->has(cell))) return;
    slot = graph.cells.size();
    graph.cells.push_back(cell);
  });
  for (const Cell& cell : board.bishops()) graph.placed.push_back(slots[surface.index(cell)]);
  return slots;
}

/// Gives `diagonal` the cells from `start` onward. Returns whether the walk came back to `start`.
bool label_onward(const Surface& surface, const std::vector<std::uint32_t>& slots,
                  const Heading& start, DiagonalId diagonal, std::vector<Crossing>& edges) {
  for (std::optional<Heading> at = start; at;) {
    const std::uint32_t slot = slots[surface.index(at->cell)];
    if (slot == wall_slot) break;
    if (slot != hole_slot)
      (surface.slope(*at) == Slope::down ? edges[slot].down : edges[slot].up) = diagonal;
    at = surface.advance(*at);
    if (at == start) return true;
  }
  return false;
}

}  // namespace

std::uint32_t DiagonalGraph::index(const Cell& cell) const {
  return std::lower_bound(cells.begin(), cells.end(), cell) - cells.begin();
}

void require_stored_cells(const Board& board, const Job& job) {
  const Surface surface(board);
  if (surface.area() > max_stored_cells) {
    throw_size_limit("this work goes cell by cell, and {} has {} cells; the limit is {}",
                     board.name(), describe_number(to_integer(wide_to_mpz(surface.area()))),
                     max_stored_cells);
  }
  constexpr double bytes_per_cell = 100;  // a board of walls has a diagonal for each cell
  job.require_memory(bytes_per_cell * static_cast<double>(surface.area()), "storing the cells");
}

DiagonalGraph diagonal_graph(const Board& board, const Job& job) {
  require_stored_cells(board, job);
  const Surface surface(board);
  DiagonalGraph graph;
  const std::vector<std::uint32_t> slots = list_cells(board, surface, graph);
  graph.edges.assign(graph.cells.size(), {unassigned, unassigned});
  Pace pace(job);
  for (std::size_t index = 0; index < graph.cells.size(); ++index) {
    for (const Slope slope : {Slope::down, Slope::up}) {
      if (graph.edges[index].along(slope) != unassigned) continue;
      const DiagonalId diagonal = graph.diagonals();
      pace.spend(1000);  // a walk along a long diagonal
      graph.names.push_back({graph.cells[index], slope});
      const Heading start = surface.heading(graph.names.back());
      if (label_onward(surface, slots, start, diagonal, graph.edges)) {
        ++graph.closed;
      } else {
        label_onward(surface, slots, start.reversed(), diagonal, graph.edges);
      }
    }
  }
  return graph;
}

std::optional<std::pair<Cell, Cell>> attacking_placed_pair(const DiagonalGraph& graph) {
  std::vector<std::uint32_t> holder(graph.diagonals(), unassigned);
  for (const std::uint32_t cell : graph.placed) {
    for (const DiagonalId diagonal : {graph.edges[cell].down, graph.edges[cell].up}) {
      if (holder[diagonal] != unassigned && holder[diagonal] != cell) {
        return std::pair(graph.cells[holder[diagonal]], graph.cells[cell]);
      }
      holder[diagonal] = cell;
    }
  }
  return std::nullopt;
}

void require_placed_independent(const Board& board, const DiagonalGraph& graph) {
  if (const auto pair = attacking_placed_pair(graph)) {
    throw_bad_input("the placed {}s at {} and {} attack each other; remove one",
                    name(board.piece()), board.name(pair->first), board.name(pair->second));
  }
}

std::vector<std::uint32_t> component_labels(const DiagonalGraph& graph) {
  return component_labels(graph.diagonals(), graph.edges);
}

}  // namespace bishops
