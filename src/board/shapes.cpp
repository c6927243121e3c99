#include "board/shapes.hpp"

namespace bishops {

Gluing::Gluing(const Board& board)
    : twisted(is_twisted(board.shape())),
      rows(to_mpz(board.sides()[0])),
      columns(to_mpz(board.sides()[1])),
      period(twisted ? 2 * columns : columns) {
  if (is_rimless(board.shape())) period = gcd(period, rows);
  if (twisted) shift = ((columns - rows + 1) % period + period) % period;
  cycle = period % 2 == 0 ? mpz_class(period / 2) : period;
}

bool Gluing::has_loops() const {
  if (!twisted) return false;
  // A loop is a row r with 2r + shift = 0. An odd period divides the rows, so some row serves.
  if (period % 2 != 0) return true;
  return shift % 2 == 0 && (period - shift) % period / 2 < rows;
}

Board without_bishops(const Board& board) {
  if (board.bishops().empty()) return board;
  const Board bare = board.without_marks().with_holes(board.holes()).with_walls(board.walls());
  const std::optional<Color> color = board.color();
  return color ? bare.with_color(*color) : bare;
}

}  // namespace bishops
