#include "board/family.hpp"

#include "board/contour.hpp"

namespace bishops {

Family family(Shape shape) {
  switch (shape) {
    case Shape::rectangle:
      return Family::rectangle;
    case Shape::cylinder:
    case Shape::mobius:
    case Shape::torus:
    case Shape::klein:
      return Family::glued;
    case Shape::cuboid:
      return Family::cuboid;
  }
  return Family::general;
}

Family family_of_diagonals(const Board& board) {
  const bool is_plain =
      board.piece() == Piece::bishop && board.holes().empty() && !has_barriers(board);
  return is_plain ? family(board.shape()) : Family::general;
}

Family family(const Board& board) {
  return board.bishops().empty() ? family_of_diagonals(board) : Family::general;
}

}  // namespace bishops
