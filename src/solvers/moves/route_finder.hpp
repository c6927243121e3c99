// The ways of finding a shortest route.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bishops/moves.hpp"
#include "support/job.hpp"

namespace bishops::moves {

/// The two ends are different cells of the board. It refers to the job.
class RouteFinder {
 public:
  virtual ~RouteFinder() = default;

  /// As Route::cells.
  virtual std::vector<Cell> route(const Cell& from, const Cell& to) = 0;
  virtual std::optional<std::uint64_t> distance(const Cell& from, const Cell& to) {
    const std::size_t cells = route(from, to).size();
    return cells == 0 ? std::nullopt : std::optional<std::uint64_t>(cells - 1);
  }
};

/// For a rectangle or a glued board without marks: a formula.
std::unique_ptr<RouteFinder> unrolled_finder(const Board& board, const Job& job);
/// For a cuboid without marks: a search among its classes of twins.
std::unique_ptr<RouteFinder> twin_finder(const Board& board, const Job& job);
/// For any board: a search along its diagonals.
std::unique_ptr<RouteFinder> diagonal_finder(const Board& board, const Job& job);

CellMap distances_from(const Board& board, const Cell& from, const Job& job);

}  // namespace bishops::moves
