// Facts that follow from a board's shape and sides alone, however large those are.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "arithmetic/big.hpp"
#include "bishops/board.hpp"

namespace bishops {

/// How a shape's cells lie and how a bishop steps between them. Choose by a `switch` without a
/// default, so that a new layout stops the build at each choice.
enum class Layout : std::uint8_t {
  flat,   ///< a rectangle with four rims
  glued,  ///< a rectangle whose left side meets its right
  box,    ///< the six faces of a cuboid
};

struct ShapeSpec {
  std::string_view name;  ///< as the command line and JSON spell it
  std::string_view noun;  ///< as a caption says it
  Layout layout;
  bool twisted = false;  ///< left meets right with a flip
  bool rimless = false;  ///< top meets bottom
};

/// A value that is no `Shape` gets an empty name.
constexpr ShapeSpec shape_spec(Shape shape) {
  switch (shape) {
    case Shape::rectangle:
      return {.name = "rectangle", .noun = "board", .layout = Layout::flat};
    case Shape::cylinder:
      return {.name = "cylinder", .noun = "cylinder", .layout = Layout::glued};
    case Shape::mobius:
      return {.name = "mobius", .noun = "Möbius strip", .layout = Layout::glued, .twisted = true};
    case Shape::torus:
      return {.name = "torus", .noun = "torus", .layout = Layout::glued, .rimless = true};
    case Shape::klein:
      return {.name = "klein",
              .noun = "Klein bottle",
              .layout = Layout::glued,
              .twisted = true,
              .rimless = true};
    case Shape::cuboid:
      return {.name = "cuboid", .noun = "cuboid", .layout = Layout::box};
  }
  return {};
}

inline constexpr std::array all_shapes{Shape::rectangle, Shape::cylinder, Shape::mobius,
                                       Shape::torus,     Shape::klein,    Shape::cuboid};
static_assert(shape_spec(static_cast<Shape>(all_shapes.size())).name.empty(),
              "all_shapes must list every shape");

constexpr std::string_view shape_name(Shape shape) {
  return shape_spec(shape).name;
}

constexpr Layout layout(Shape shape) {
  return shape_spec(shape).layout;
}

constexpr bool is_twisted(Shape shape) {
  return shape_spec(shape).twisted;
}

constexpr bool is_rimless(Shape shape) {
  return shape_spec(shape).rimless;
}

/// The number of a board's sides, and of a cell's coordinates.
constexpr int dimension_of(Shape shape) {
  switch (layout(shape)) {
    case Layout::flat:
    case Layout::glued:
      break;
    case Layout::box:
      return 3;
  }
  return 2;
}

inline std::string_view color_name(Color color) {
  return color == Color::black ? "black" : "white";
}

/// Ends a sentence about a position that the board does not have.
inline std::string_view why_unusable(Content content) {
  if (content == Content::hole) return "is a hole";
  if (content == Content::wall) return "is a wall";
  return content == Content::other_color ? "has the other colour" : "is not on the board";
}

Board without_bishops(const Board& board);

/// A cylinder, torus, Möbius strip or Klein bottle. Counting rows and columns from 0, the down
/// diagonal of a cell is the residue c − r modulo `period`. Without a twist the up diagonals are a
/// second family, c + r. With one they are the same family, c + r + `shift`: the board's double
/// cover is an untwisted one of twice the width, whose second half is the first upside down.
struct Gluing {
  explicit Gluing(const Board& board);

  /// Whether every diagonal crosses itself. Otherwise none does.
  bool has_loops() const;

  bool twisted;
  mpz_class rows;
  mpz_class columns;
  mpz_class period;
  mpz_class shift;
  /// A diagonal's crossings repeat after this many rows.
  mpz_class cycle;
};

}  // namespace bishops
