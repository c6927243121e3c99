// Flat boards that do not fill their rectangle.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bishops/board.hpp"

namespace bishops {

inline constexpr std::int64_t max_contour_rows = 1'000'000;

/// As the command line spells it. Empty for `Contour::whole`.
std::string_view contour_name(Contour contour);

/// Whether every position of the rectangle belongs to the board.
inline bool fills_its_sides(const Board& board) {
  return board.contour() == Contour::whole && board.absent().empty();
}

/// Whether it is flat, and made of squares.
inline bool suits_a_grid_file(const Board& board) {
  return board.shape() == Shape::rectangle && board.contour() != Contour::triangle;
}

/// Whether some line ends before a rim, at a wall or where the board does.
inline bool has_barriers(const Board& board) {
  return !board.walls().empty() || !fills_its_sides(board);
}

/// Calls `visit(cell)` for each position where lines end: the walls, and what the board lacks of
/// its rectangle.
template <typename Visit>
void for_each_barrier(const Board& board, Visit visit) {
  for (const Cell& cell : board.walls()) visit(cell);
  for (const Cell& cell : board.absent()) visit(cell);
  const auto columns = static_cast<std::int64_t>(board.sides()[1].to_uint64().value_or(0));
  for (std::int64_t row = 1; const auto& [first, last] : board.row_spans()) {
    for (std::int64_t column = 1; column < first; ++column) visit(Cell{row, column});
    for (std::int64_t column = last + 1; column <= columns; ++column) visit(Cell{row, column});
    ++row;
  }
}

/// The ascending lengths of the rows, if the board has a contour, no marks and straight lines.
/// Each row then meets all the columns that the shorter ones meet.
std::optional<std::vector<std::int64_t>> staircase_rows(const Board& board);

/// Whether it has straight lines, no marks, and a cell for each row and column.
bool is_complete_grid(const Board& board);

}  // namespace bishops
