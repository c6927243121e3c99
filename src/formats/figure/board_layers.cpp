#include "formats/figure/board_layers.hpp"

#include <algorithm>
#include <cmath>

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

void draw_cells(Drawing& drawing, const Net& net) {
  Layer& layer = drawing.add_layer("cells");
  for (const Panel& panel : net.panels()) {
    net.is_cuboid() ? draw_ruled_face(layer, panel) : draw_chequers(layer, net);
  }
  const Board& board = net.board();
  for (const Cell& cell : board.holes()) stamp(drawing, hole_symbol, centre_of(net.spot(cell)));
  for (const Cell& cell : board.walls()) stamp(drawing, wall_symbol, centre_of(net.spot(cell)));
  draw_rim(layer, net, drawing.em);
}

std::array<double, 4> draw_coordinates(Drawing& drawing, const Net& net, Coordinates coordinates,
                                       std::array<double, 4> margins) {
  if (net.is_cuboid() || net.panels().empty() || coordinates == Coordinates::none) return margins;
  Layer& layer = drawing.add_layer("coordinates");
  const double size = 0.38 * drawing.em;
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
