#include "formats/figure/net.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "board/shapes.hpp"

namespace bishops::figure {
namespace {

std::int64_t coordinate_at(int offset, Direction direction, int length) {
  return direction.sign > 0 ? offset + 1 : length - offset;
}

int offset_of(const Cell& cell, Direction direction, int length) {
  const auto coordinate = static_cast<int>(cell[direction.axis]);
  return direction.sign > 0 ? coordinate - 1 : length - coordinate;
}

/// Left, right, top and bottom, each running down or to the right.
std::array<Edge, 4> edges_of(const Panel& panel) {
  const Spot top_left = panel.corner;
  const Spot top_right = top_left + Spot{0, panel.columns};
  const Spot bottom_left = top_left + Spot{panel.rows, 0};
  const Spot bottom_right = top_left + Spot{panel.rows, panel.columns};
  return {{{top_left, bottom_left, {0, -1}},
           {top_right, bottom_right, {0, 1}},
           {top_left, top_right, {-1, 0}},
           {bottom_left, bottom_right, {1, 0}}}};
}

Edge reversed(const Edge& edge) {
  return {edge.to, edge.from, edge.outward};
}

std::vector<Seam> glued_seams(Shape shape, const Panel& panel) {
  const auto [left, right, top, bottom] = edges_of(panel);
  std::vector<Seam> seams{{{left, is_twisted(shape) ? reversed(right) : right}, 0}};
  if (is_rimless(shape)) seams.push_back({{top, bottom}, 1});
  return seams;
}

/// An edge of the box is known by the two faces that meet there, so by the sum of their normals.
std::vector<Seam> cuboid_seams(const std::vector<Panel>& panels) {
  std::vector<Seam> seams;
  std::map<Cell, std::size_t> seam_at;
  for (const Panel& panel : panels) {
    const std::array<Edge, 4> edges = edges_of(panel);
    const std::array<Direction, 4> beyond{-panel.right, panel.right, -panel.down, panel.down};
    for (std::size_t side = 0; side < 4; ++side) {
      const Direction along = side < 2 ? panel.down : panel.right;
      const Edge edge = along.sign > 0 ? edges[side] : reversed(edges[side]);
      Cell normals;
      normals[panel.outward.axis] = panel.outward.sign;
      normals[beyond[side].axis] = beyond[side].sign;
      const auto [entry, is_new] = seam_at.try_emplace(normals, seams.size());
      if (is_new) seams.push_back({{edge, edge}, along.axis});
      seams[entry->second].edges[1] = edge;
    }
  }
  std::erase_if(seams, [](const Seam& seam) {
    const auto& [first, second] = seam.edges;
    return first.from == second.from && first.to == second.to;  // a fold, not a cut
  });
  return seams;
}

}  // namespace

Cell Panel::cell(int row, int column) const {
  Cell result;
  result[down.axis] = coordinate_at(row, down, rows);
  result[right.axis] = coordinate_at(column, right, columns);
  result[outward.axis] = level;
  return result;
}

Net::Net(const Board& board) : board_(board), surface_(board) {
  switch (surface_.layout()) {
    case Layout::flat:
    case Layout::glued:
      if (surface_.area() != 0) add_panel({0, 1}, {1, 1}, {2, -1}, {0, 0});
      break;
    case Layout::box:
      unfold_cuboid();
  }
}

void Net::add_panel(Direction down, Direction right, Direction outward, Spot corner) {
  const auto rows = static_cast<int>(surface_.side(down.axis));
  const auto columns = static_cast<int>(surface_.side(right.axis));
  const std::int64_t level = outward.sign > 0 ? surface_.side(outward.axis) + 1 : 0;
  panels_.push_back({down, right, outward, level, corner, rows, columns});
  rows_ = std::max(rows_, corner.row + rows);
  columns_ = std::max(columns_, corner.column + columns);
}

void Net::unfold_cuboid() {
  std::array<int, 3> axes{0, 1, 2};
  std::ranges::stable_sort(axes, {}, [&](int axis) { return surface_.side(axis); });
  const Direction down{axes[1], 1};
  const Direction right{axes[2], 1};
  // This sign makes x, y and z right-handed, so that the net is not the box's mirror image.
  const Direction front{axes[0], (down.axis + 1) % 3 == right.axis ? 1 : -1};
  const auto depth = static_cast<int>(surface_.side(front.axis));
  const auto height = static_cast<int>(surface_.side(down.axis));
  const auto width = static_cast<int>(surface_.side(right.axis));
  add_panel(front, right, -down, {0, depth});
  add_panel(down, front, -right, {depth, 0});
  add_panel(down, right, front, {depth, depth});
  add_panel(down, -front, right, {depth, depth + width});
  add_panel(-front, right, down, {depth + height, depth});
  add_panel(-down, right, -front, {2 * depth + height, depth});
}

const Panel& Net::panel_of(const Cell& cell) const {
  return *std::ranges::find_if(
      panels_, [&](const Panel& panel) { return cell[panel.outward.axis] == panel.level; });
}

bool Net::covers(Spot spot) const {
  return std::ranges::any_of(panels_, [&](const Panel& panel) {
    const int row = spot.row - panel.corner.row;
    const int column = spot.column - panel.corner.column;
    return row >= 0 && row < panel.rows && column >= 0 && column < panel.columns;
  });
}

Spot Net::spot(const Cell& cell) const {
  const Panel& panel = panel_of(cell);
  return panel.corner +
         Spot{offset_of(cell, panel.down, panel.rows), offset_of(cell, panel.right, panel.columns)};
}

Spot Net::step(const Heading& heading) const {
  const Panel& panel = panel_of(heading.cell);
  return {static_cast<int>(heading.step[panel.down.axis]) * panel.down.sign,
          static_cast<int>(heading.step[panel.right.axis]) * panel.right.sign};
}

std::vector<Seam> Net::seams() const {
  switch (surface_.layout()) {
    case Layout::flat:
      break;
    case Layout::glued:
      return glued_seams(board_.shape(), panels_.front());
    case Layout::box:
      return cuboid_seams(panels_);
  }
  return {};
}

std::string file_letters(std::int64_t column) {
  std::string letters;
  for (; column > 0; column = (column - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('a' + (column - 1) % 26));
  }
  return letters;
}

bool fits(const Board& board, SizeLimit limit) {
  const auto is_short = [&](const Integer& side) { return side <= limit.side; };
  return std::ranges::all_of(board.sides(), is_short) && Surface(board).area() <= limit.positions;
}

}  // namespace bishops::figure
