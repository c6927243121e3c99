#include "board/surface.hpp"

#include "board/piece.hpp"
#include "support/errors.hpp"

namespace bishops {

Surface::Surface(const Board& board)
    : shape_(board.shape()), spec_(shape_spec(shape_)), is_straight_(has_straight_lines(board)) {
  for (int axis = 0; axis < board.dimension(); ++axis) {
    const Integer& side = board.sides()[axis];
    if (side > max_walkable_side) {
      throw_size_limit("a side of {} is past 10^18, the limit for answers that name cells",
                       describe_number(side));
    }
    sides_[axis] = side.to_uint64().value_or(0);
  }
  switch (layout()) {
    case Layout::flat:
    case Layout::glued:
      faces_.push_back({0, 1, 0, rows(), columns()});
      return;
    case Layout::box:
      break;
  }
  for (int normal = 0; normal < 3; ++normal) {
    const int row_axis = normal == 0 ? 1 : 0;
    const int column_axis = normal == 2 ? 1 : 2;
    for (const std::int64_t level : {std::int64_t{0}, sides_[normal] + 1}) {
      faces_.push_back({row_axis, column_axis, level, sides_[row_axis], sides_[column_axis]});
    }
  }
}

std::int64_t Surface::outer_layers() const {
  switch (layout()) {
    case Layout::flat:
    case Layout::glued:
      return 0;
    case Layout::box:
      break;
  }
  return 1;
}

uint128 Surface::area() const {
  uint128 total = 0;
  for (const Face& face : faces_) total += static_cast<uint128>(face.rows) * face.columns;
  return total;
}

int Surface::face_of(const Cell& cell) const {
  switch (layout()) {
    case Layout::flat:
    case Layout::glued:
      return 0;
    case Layout::box:
      break;
  }
  const int normal = cell.x < 1 || cell.x > sides_.x ? 0 : cell.y < 1 || cell.y > sides_.y ? 1 : 2;
  return 2 * normal + (cell[normal] == 0 ? 0 : 1);
}

std::uint64_t Surface::index(const Cell& cell) const {
  switch (layout()) {
    case Layout::flat:
    case Layout::glued:
      return (cell.x - 1) * columns() + cell.y - 1;
    case Layout::box:
      break;
  }
  const int position = face_of(cell);
  std::uint64_t before = 0;
  for (int earlier = 0; earlier < position; ++earlier) {
    before += faces_[earlier].rows * faces_[earlier].columns;
  }
  const Face& face = faces_[position];
  return before + (cell[face.row_axis] - 1) * face.columns + cell[face.column_axis] - 1;
}

Heading Surface::heading(const Diagonal& diagonal) const {
  const Face& face = faces_[face_of(diagonal.cell)];
  Heading result{diagonal.cell, {}};
  if (is_straight_) {
    result.step[diagonal.slope == Slope::down ? face.row_axis : face.column_axis] = 1;
    return result;
  }
  result.step[face.row_axis] = 1;
  result.step[face.column_axis] = diagonal.slope == Slope::down ? 1 : -1;
  return result;
}

std::optional<Heading> Surface::advance(const Heading& from) const {
  switch (layout()) {
    case Layout::flat:
      return advance_on_rectangle(from);
    case Layout::glued:
      return advance_over_seams(from);
    case Layout::box:
      break;
  }
  return advance_on_cuboid(from);
}

std::optional<Heading> Surface::advance_on_rectangle(const Heading& from) const {
  const Cell next{from.cell.x + from.step.x, from.cell.y + from.step.y};
  if (next.x < 1 || next.x > rows() || next.y < 1 || next.y > columns()) return std::nullopt;
  return Heading{next, from.step};
}

std::optional<Heading> Surface::advance_over_seams(const Heading& from) const {
  Heading next{{from.cell.x + from.step.x, from.cell.y + from.step.y}, from.step};
  if (next.cell.y < 1 || next.cell.y > columns()) {
    next.cell.y = next.cell.y < 1 ? columns() : 1;
    if (spec_.twisted) {
      next.cell.x = rows() + 1 - next.cell.x;
      next.step.x = -next.step.x;
    }
  }
  if (next.cell.x < 1 || next.cell.x > rows()) {
    if (!spec_.rimless) return std::nullopt;
    next.cell.x = next.cell.x < 1 ? rows() : 1;
  }
  return next;
}

std::optional<Heading> Surface::advance_on_cuboid(const Heading& from) const {
  Heading next = from;
  int normal = 0;
  std::optional<int> crossed;
  for (int axis = 0; axis < 3; ++axis) {
    next.cell[axis] += from.step[axis];
    if (from.step[axis] == 0) {
      if (from.cell[axis] < 1 || from.cell[axis] > sides_[axis]) normal = axis;
    } else if (next.cell[axis] < 1 || next.cell[axis] > sides_[axis]) {
      if (crossed) return std::nullopt;
      crossed = axis;
    }
  }
  if (crossed) {
    next.step[*crossed] = 0;
    next.step[normal] = from.cell[normal] == 0 ? 1 : -1;
    next.cell[normal] += next.step[normal];
  }
  return next;
}

}  // namespace bishops
