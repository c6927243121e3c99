// Who attacks whom, and how a bishop gets from one cell to another.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bishops/board.hpp"
#include "bishops/core.hpp"

namespace bishops {

/// What the board's bishops do. They may attack each other, and they block nothing.
struct AttackCounts {
  Integer pairs;  ///< of bishops that share a diagonal, unordered
  Integer occupied;
  Integer attacked;  ///< empty cells under attack
  Integer safe;      ///< the other empty cells
};

/// On a rectangle without walls, the time follows the marks alone. Elsewhere it is linear in the
/// cells.
AttackCounts attacks(const Board& board, const Options& options = {});

/// Each pair once, the lesser cell first, in ascending order.
std::vector<std::pair<Cell, Cell>> attacking_pairs(const Board& board, const Options& options = {});
/// The empty cells of each sort, in ascending order.
std::vector<Cell> attacked_cells(const Board& board, const Options& options = {});
std::vector<Cell> safe_cells(const Board& board, const Options& options = {});

/// A number for each cell of a board.
struct CellMap {
  enum class Measure {
    attackers,  ///< the bishops that attack the cell
    moves,      ///< the fewest that lead to it; none if it cannot be reached
  };

  Board board = Board::square(0);
  Measure measure = Measure::attackers;
  std::vector<Cell> cells;  ///< ascending
  std::vector<std::optional<std::uint32_t>> values;
};

CellMap attack_map(const Board& board, const Options& options = {});

/// The fewest moves between two cells.
struct Route {
  Board board = Board::square(0);
  Cell from;
  Cell to;
  /// Where the bishop stands, from `from` to `to`. Empty if no moves lead there.
  std::vector<Cell> cells;
};

/// Answers many questions on one board, and traces its diagonals at most once. Without holes and
/// walls a board needs no list of its cells. A placed bishop is allowed only at `from`.
class Router {
 public:
  /// A time limit is for all questions together.
  explicit Router(const Board& board, const Options& options = {});
  Router(Router&&) noexcept;
  Router& operator=(Router&&) noexcept;
  ~Router();

  Route route(const Cell& from, const Cell& to);
  /// The number of that route's moves, however many they are. Empty if there is no route.
  std::optional<std::uint64_t> distance(const Cell& from, const Cell& to);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

Route route(const Board& board, const Cell& from, const Cell& to, const Options& options = {});
std::optional<std::uint64_t> distance(const Board& board, const Cell& from, const Cell& to,
                                      const Options& options = {});
CellMap distance_map(const Board& board, const Cell& from, const Options& options = {});

}  // namespace bishops
