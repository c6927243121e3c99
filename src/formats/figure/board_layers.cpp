#include "formats/figure/board_layers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "board/contour.hpp"
#include "formats/figure/palette.hpp"
#include "formats/figure/symbols.hpp"

namespace bishops::figure {
namespace {

enum Side { left_side, right_side, top_side, bottom_side };

Outline outline_of(const Panel& panel) {
  return Outline().rectangle(corner_of(panel.corner),
                             corner_of(panel.corner + Spot{panel.rows, panel.columns}));
}

/// Where alternate rows overlap alternate columns, the even-odd rule leaves a gap. So the pattern
/// costs a rectangle for each line of cells, not for each cell.
void draw_chequers(Layer& layer, const Net& net) {
  Outline stripes;
  for (int row = net.rows() - 1; row >= 0; row -= 2) {
    stripes.rectangle(corner_of({row, 0}), corner_of({row + 1, net.columns()}));
  }
  for (int column = 1; column < net.columns(); column += 2) {
    stripes.rectangle(corner_of({0, column}), corner_of({net.rows(), column + 1}));
  }
  layer.fill(outline_of(net.panels().front()), palette::light_cell);
  layer.fill(stripes, palette::dark_cell);
}

/// A board that lacks part of its rectangle. A side of a cell is on the rim if no cell lies beyond.
void draw_cell_by_cell(Drawing& drawing, const Net& net) {
  const auto is_there = [&](const Cell& cell) { return net.board().at(cell) != Content::outside; };
  // Clockwise, in the order of the corners that `cell_outline` gives.
  const std::vector<Spot> beyond =
      net.is_honeycomb() ? std::vector<Spot>{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}
                         : std::vector<Spot>{{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
  Outline rim;
  net.for_each_position([&](const Cell& cell, Spot spot) {
    if (!is_there(cell)) return;
    stamp(drawing,
          net.is_honeycomb()  ? hexagon_symbol
          : net.is_dark(spot) ? dark_symbol
                              : light_symbol,
          centre_of(net, spot));
    const Outline sides = outline_of(net, cell, 0.5);
    for (std::size_t side = 0; side < beyond.size(); ++side) {
      if (is_there({cell.x + beyond[side].row, cell.y + beyond[side].column})) continue;
      rim.move(sides.steps()[side].to).line(sides.steps()[(side + 1) % beyond.size()].to);
    }
  });
  drawing.layers.back().stroke(rim, {palette::ink, 0.04 * drawing.em});
}

/// The first coordinate runs down the right side, and the second down the left.
void draw_honeycomb_coordinates(Layer& layer, const Net& net, double size) {
  const int interval = round_interval(2 * size);
  for (int line = 0; line < net.rows(); ++line) {
    if (line != 0 && (line + 1) % interval != 0) continue;
    for (const auto& [spot, away] :
         {std::pair(Spot{line, 0}, Spot{0, -1}), {Spot{0, line}, Spot{-1, 0}}}) {
      layer.write({centre_of(net, spot) + (0.55 + 0.9 * size) * offset_of(net, away),
                   std::to_string(line + 1), size, palette::soft_ink});
    }
  }
}

/// A cuboid has no two colours: its diagonals would change colour at the edges.
void draw_ruled_face(Layer& layer, const Panel& panel) {
  Outline rules;
  for (int row = 1; row < panel.rows; ++row) {
    rules.move(corner_of({row, 0})).line(corner_of({row, panel.columns}));
  }
  for (int column = 1; column < panel.columns; ++column) {
    rules.move(corner_of({0, column})).line(corner_of({panel.rows, column}));
  }
  layer.fill(outline_of(panel), palette::faces.at(panel.outward.axis));
  layer.stroke(rules.placed(corner_of(panel.corner), 1), {palette::grid, 0.03});
}

void draw_rim(Layer& layer, const Net& net, double em) {
  Outline rim;
  for (const Panel& panel : net.panels()) rim.append(outline_of(panel));
  layer.stroke(rim, {palette::ink, 0.04 * em});
  if (net.is_cuboid()) return;
  Outline glued;
  for (const Seam& seam : net.seams()) {
    for (const Edge& edge : seam.edges) glued.move(corner_of(edge.from)).line(corner_of(edge.to));
  }
  layer.stroke(glued, {palette::paper, 0.05 * em});
  layer.stroke(glued, {palette::ink, 0.04 * em, 0.12 * em, 0.13 * em});
}

void draw_seam_arrow(Layer& layer, const Edge& edge, const std::string& number, char axis,
                     double margin, double em) {
  const Point from = corner_of(edge.from);
  const Point to = corner_of(edge.to);
  const double length = (to - from).length();
  // In a net's inner corners, two arrows and their letters compete for room.
  const double room = axis != 0 ? length / 5.2 : length / 3;
  const double scale = std::clamp(room, std::min(0.7, length / 2), em);
  const Point along = scale * (to - from).unit();
  const Point middle = 0.5 * (from + to) + (margin + 0.4 * scale) * corner_of(edge.outward);
  const double reach = std::min(1.05, 0.34 * length / scale);
  const Pen pen{palette::ink, 0.035 * scale};
  layer.stroke(Outline().move(middle - reach * along).line(middle + (reach - 0.15) * along), pen);
  layer.fill(Outline().arrowhead(middle + reach * along, along, 0.3 * scale), palette::ink);
  layer.fill(Outline().circle(middle, 0.28 * scale), palette::paper, pen);
  layer.write({middle, number, 0.38 * scale, palette::ink});
  if (axis != 0 && length > 2) {
    layer.write({.at = middle + (reach + 0.25) * along - Point{0, 0.04 * scale},
                 .text = {axis},
                 .size = 0.4 * scale,
                 .color = palette::soft_ink,
                 .italic = true});
  }
}

}  // namespace

double em_for(double width, double height) {
  return std::max({1.0, std::sqrt(width * height) / 16, std::max(width, height) / 32});
}

Point offset_of(const Net& net, Spot step) {
  if (!net.is_honeycomb()) return corner_of(step);
  return {0.5 * (step.row - step.column), std::numbers::sqrt3 / 2 * (step.row + step.column)};
}

Point centre_of(const Net& net, Spot spot) {
  return offset_of(net, spot) + Point{net.is_honeycomb() ? net.columns() / 2.0 : 0.5, 0.5};
}

Outline outline_of(const Net& net, const Cell& cell, double reach) {
  return cell_outline(centre_of(net, cell), reach, net.is_honeycomb());
}

void draw_cells(Drawing& drawing, const Net& net) {
  Layer& layer = drawing.add_layer("cells");
  const Board& board = net.board();
  if (fills_its_sides(board)) {
    for (const Panel& panel : net.panels()) {
      net.is_cuboid() ? draw_ruled_face(layer, panel) : draw_chequers(layer, net);
    }
  } else {
    draw_cell_by_cell(drawing, net);
  }
  for (const Cell& cell : board.holes()) stamp(drawing, hole_symbol, centre_of(net, cell));
  for (const Cell& cell : board.walls()) stamp(drawing, wall_symbol(board), centre_of(net, cell));
  if (fills_its_sides(board)) draw_rim(layer, net, drawing.em);
}

std::array<double, 4> draw_coordinates(Drawing& drawing, const Net& net, Coordinates coordinates,
                                       std::array<double, 4> margins) {
  if (net.is_cuboid() || net.panels().empty() || coordinates == Coordinates::none) return margins;
  Layer& layer = drawing.add_layer("coordinates");
  const double size = 0.38 * drawing.em;
  if (net.is_honeycomb()) {
    draw_honeycomb_coordinates(layer, net, size);
    return margins;
  }
  const double gap = 0.5 * size + margins[left_side];
  const int longest = std::max(net.rows(), net.columns());
  const bool is_short = longest <= 26;
  const bool as_chess =
      coordinates == Coordinates::chess || (coordinates == Coordinates::automatic && is_short);
  const int interval =
      is_short ? 1 : round_interval(Label{{}, std::to_string(longest), size}.width() + 2 * size);
  const auto is_labelled = [&](int number) { return number == 1 || number % interval == 0; };
  for (int row = 1; row <= net.rows(); ++row) {
    if (!is_labelled(row)) continue;
    layer.write({{-gap, row - 0.5},
                 std::to_string(as_chess ? net.rows() + 1 - row : row),
                 size,
                 palette::soft_ink,
                 Anchor::end});
  }
  const double level =
      as_chess ? net.rows() + 0.85 * size + margins[bottom_side] : -0.85 * size - margins[top_side];
  for (int column = 1; column <= net.columns(); ++column) {
    if (!is_labelled(column)) continue;
    const std::string name = as_chess ? file_letters(column) : std::to_string(column);
    layer.write({{column - 0.5, level}, name, size, palette::soft_ink});
  }
  margins[left_side] = gap + Label{{}, std::to_string(net.rows()), size}.width();
  margins[as_chess ? bottom_side : top_side] += 1.3 * size;
  return margins;
}

void draw_seams(Drawing& drawing, const Net& net, const std::array<double, 4>& margins) {
  Layer& layer = drawing.add_layer("seams");
  int number = 0;
  for (const Seam& seam : net.seams()) {
    const char axis = net.is_cuboid() ? Direction{seam.axis}.letter() : '\0';
    ++number;
    for (const Edge& edge : seam.edges) {
      const auto [down, right] = edge.outward;
      const Side side =
          down == 0 ? (right < 0 ? left_side : right_side) : (down < 0 ? top_side : bottom_side);
      draw_seam_arrow(layer, edge, std::to_string(number), axis, margins[side], drawing.em);
    }
  }
}

}  // namespace bishops::figure
