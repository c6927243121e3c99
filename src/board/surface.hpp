// A board's shape without its marks: where the cells are, and how a bishop steps between them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "arithmetic/big.hpp"
#include "bishops/board.hpp"
#include "board/shapes.hpp"

namespace bishops {

/// Cells have 64-bit coordinates, so work on cells needs sides up to this.
inline constexpr std::int64_t max_walkable_side = 1'000'000'000'000'000'000;

/// A bishop about to move: `step` is ±1 on the two axes of the cell's face, and 0 on the third.
/// Along a straight line it is ±1 on only one of the two.
struct Heading {
  Cell cell;
  Cell step;

  /// Not for straight lines: see `Surface::slope`.
  Slope slope() const { return step.x + step.y + step.z == 0 ? Slope::up : Slope::down; }
  Heading reversed() const { return {cell, {-step.x, -step.y, -step.z}}; }
  friend bool operator==(const Heading&, const Heading&) = default;
};

/// A rectangle of cells: one of a cuboid's six sides, or the whole of any other board.
struct Face {
  int row_axis = 0;
  int column_axis = 1;
  std::int64_t level = 0;  ///< the coordinate on the third axis
  std::int64_t rows = 0;
  std::int64_t columns = 0;

  int normal_axis() const { return 3 - row_axis - column_axis; }
  /// Rows and columns count from 1.
  Cell cell(std::int64_t row, std::int64_t column) const {
    Cell result{level, level, level};
    result[row_axis] = row;
    result[column_axis] = column;
    return result;
  }
};

class Surface {
 public:
  /// Throws if a side is past max_walkable_side.
  explicit Surface(const Board& board);

  Shape shape() const { return shape_; }
  Layout layout() const { return spec_.layout; }
  std::int64_t side(int axis) const { return sides_[axis]; }
  std::int64_t rows() const { return sides_.x; }
  std::int64_t columns() const { return sides_.y; }
  /// A cuboid's come in the order x = 0, x = A+1, y = 0, y = B+1, z = 0, z = C+1.
  const std::vector<Face>& faces() const { return faces_; }

  /// The number of positions, whatever their marks and colours.
  uint128 area() const;
  int face_of(const Cell& cell) const;
  /// Numbers the positions from 0, face by face and row by row. The area must fit in 64 bits.
  std::uint64_t index(const Cell& cell) const;

  /// The heading along `diagonal` whose row grows, or else whose column does. The other way is its
  /// `reversed()`.
  Heading heading(const Diagonal& diagonal) const;
  Slope slope(const Heading& heading) const {
    if (!is_straight_) return heading.slope();
    return heading.step[faces_[face_of(heading.cell)].row_axis] != 0 ? Slope::down : Slope::up;
  }
  /// One cell onward, over a seam or an edge if need be; empty at a rim or a corner of the box.
  /// It knows nothing of walls.
  std::optional<Heading> advance(const Heading& from) const;

  /// Calls `visit(cell)` for every position, in ascending order.
  template <typename Visit>
  void for_each_position(Visit visit) const {
    if (area() == 0) return;
    const std::int64_t rim = outer_layers();
    for (std::int64_t x = 1 - rim; x <= sides_.x + rim; ++x) {
      for (std::int64_t y = 1 - rim; y <= sides_.y + rim; ++y) {
        const int outside = int{x < 1 || x > sides_.x} + int{y < 1 || y > sides_.y};
        if (outside == 0) {
          visit(Cell{x, y, 0});
          if (rim != 0) visit(Cell{x, y, sides_.z + 1});
        } else if (outside == 1) {
          for (std::int64_t z = 1; z <= sides_.z; ++z) visit(Cell{x, y, z});
        }
      }
    }
  }

 private:
  /// How far coordinates reach beyond 1..side: a box's cells lie just outside it.
  std::int64_t outer_layers() const;
  std::optional<Heading> advance_on_rectangle(const Heading& from) const;
  std::optional<Heading> advance_over_seams(const Heading& from) const;
  std::optional<Heading> advance_on_cuboid(const Heading& from) const;

  Shape shape_;
  ShapeSpec spec_;
  bool is_straight_;
  Cell sides_;
  std::vector<Face> faces_;
};

}  // namespace bishops
