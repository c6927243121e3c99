// Chooses how to find a route.
#include <algorithm>

#include "board/contour.hpp"
#include "board/family.hpp"
#include "board/surface.hpp"
#include "solvers/moves/route_finder.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace moves {
namespace {

void require_route_end(const Board& board, const Cell& cell, std::string_view verb) {
  if (!board.has(cell)) {
    throw_bad_input("the route cannot {} at {}, which {}", verb, board.name(cell),
                    why_unusable(board.at(cell)));
  }
  if (std::max(cell.x, cell.y) > max_walkable_side + 1) {
    throw_size_limit("the route cannot {} at {}: the limit for a coordinate is 10^18", verb,
                     board.name(cell));
  }
}

void require_route_start(const Board& board, const Cell& from) {
  require_route_end(board, from, "start");
  for (const Cell& bishop : board.bishops()) {
    if (bishop == from) continue;
    throw_bad_input(
        "a route is for one {}, but another stands at {}; make that cell a wall, or a hole if "
        "moves may pass it",
        name(board.piece()), board.name(bishop));
  }
}

/// Along the first cell's row, and then along the last cell's column.
class GridFinder final : public RouteFinder {
 public:
  std::vector<Cell> route(const Cell& from, const Cell& to) override {
    if (from.x == to.x || from.y == to.y) return {from, to};
    return {from, {from.x, to.y}, to};
  }
};

std::unique_ptr<RouteFinder> finder_for(const Board& board, const Job& job) {
  if (is_complete_grid(without_bishops(board))) return std::make_unique<GridFinder>();
  switch (family_of_diagonals(board)) {
    case Family::rectangle:
    case Family::glued:
      return unrolled_finder(board, job);
    case Family::cuboid:
      return twin_finder(board, job);
    case Family::general:
      break;
  }
  return diagonal_finder(board, job);
}

}  // namespace
}  // namespace moves

struct Router::State {
  State(Board board, const Options& options) : board(std::move(board)), job(options) {}

  /// Null if the ends are the same cell.
  moves::RouteFinder* finder_between(const Cell& from, const Cell& to) {
    job.check();
    moves::require_route_start(board, from);
    moves::require_route_end(board, to, "end");
    if (from == to) return nullptr;
    if (!finder) finder = moves::finder_for(board, job);
    return finder.get();
  }

  Board board;
  Job job;
  std::unique_ptr<moves::RouteFinder> finder;
};

Router::Router(const Board& board, const Options& options) try
    : state_(std::make_unique<State>(board, options)) {
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Router::Router(Router&&) noexcept = default;
Router& Router::operator=(Router&&) noexcept = default;
Router::~Router() = default;

Route Router::route(const Cell& from, const Cell& to) try {
  moves::RouteFinder* const finder = state_->finder_between(from, to);
  return {state_->board, from, to, finder == nullptr ? std::vector{from} : finder->route(from, to)};
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::optional<std::uint64_t> Router::distance(const Cell& from, const Cell& to) try {
  moves::RouteFinder* const finder = state_->finder_between(from, to);
  return finder == nullptr ? 0 : finder->distance(from, to);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Route route(const Board& board, const Cell& from, const Cell& to, const Options& options) try {
  return Router(board, options).route(from, to);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::optional<std::uint64_t> distance(const Board& board, const Cell& from, const Cell& to,
                                      const Options& options) try {
  return Router(board, options).distance(from, to);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

CellMap distance_map(const Board& board, const Cell& from, const Options& options) try {
  moves::require_route_start(board, from);
  return moves::distances_from(board, from, Job(options));
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
