// Which closed forms hold on a board. They are opt-in: what is not listed here is `general`, and
// gets the methods that work on any diagonal graph.
#pragma once

#include <cstdint>

#include "bishops/board.hpp"

namespace bishops {

/// Choose by a `switch` without a default, so that a new family stops the build at each choice.
enum class Family : std::uint8_t {
  rectangle,
  glued,  ///< a cylinder, Möbius strip, torus or Klein bottle, as `Gluing` describes them
  cuboid,
  general,
};

/// `general` for rooks, and if the board has a mark or a contour. One colour keeps its family.
Family family(const Board& board);

/// The same for questions about the diagonals alone, which placed bishops do not change.
Family family_of_diagonals(const Board& board);

/// Of the shape's boards without marks.
Family family(Shape shape);

}  // namespace bishops
