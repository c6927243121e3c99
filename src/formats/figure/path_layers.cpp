#include "formats/figure/path_layers.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "board/piece.hpp"
#include "formats/figure/board_layers.hpp"
#include "formats/figure/palette.hpp"

namespace bishops::figure {
namespace {

/// A fourth digit does not fit in a cell.
constexpr std::size_t max_numbered_cells = 999;

/// Straight if it passes over no cell. A longer one bows further, so that they nest.
Leg leg_between(Point from, Point to) {
  const Point chord = to - from;
  const double length = chord.length();
  Leg leg{Leg::Kind::step, Outline().move(from), from + 0.5 * chord, chord};
  if (length < 1.5) {
    leg.outline.line(to);
    return leg;
  }
  const Point bow = (0.98 - 1.4 / length) * chord.unit().left();
  const Point lead = std::min(0.3 * length, 1.5) * chord.unit();
  leg.kind = Leg::Kind::leap;
  leg.outline.curve(from + lead + (4.0 / 3) * bow, to - lead + (4.0 / 3) * bow, to);
  leg.arrow = leg.arrow + bow + 0.15 * chord.unit();
  return leg;
}

/// A short way from a cell along its line. It reaches the cell's corner only if a seam is there,
/// so that the stubs of two moves never seem to join.
Point stub_of(const Line& line, int index, bool forward) {
  const Pass& pass = line.passes[index];
  const Stretch& stretch = line.stretches[pass.stretch];
  const double reach = index == (forward ? stretch.last : stretch.first) ? 0.5 : 0.4;
  return (forward ? reach : -reach) * corner_of(pass.step);
}

Leg leg_over_seam(const Travel& travel, Point from, Point to) {
  const Point leaving = stub_of(*travel.line, travel.from, travel.steps > 0);
  const Point arriving = stub_of(*travel.line, travel.to, travel.steps < 0);
  return {Leg::Kind::seam, Outline().move(from).line(from + leaving).move(to + arriving).line(to),
          from + leaving + 0.06 * leaving.unit(), leaving};
}

Leg leg_of(const Subject& subject, const Cell& from, const Cell& to) {
  const Point start = centre_of(subject.net, from);
  const Point end = centre_of(subject.net, to);
  const std::optional<Travel> travel = subject.lines.travel(from, to);
  if (!travel) return {Leg::Kind::illegal, Outline().move(start).line(end)};
  return travel->crosses_seam() ? leg_over_seam(*travel, start, end) : leg_between(start, end);
}

/// By Leg::Kind.
constexpr std::array<Pen, 4> leg_pens{{{palette::blue, 0.1},
                                       {palette::vermilion, 0.05},
                                       {palette::green, 0.06},
                                       {palette::ink, 0.07, 0.001, 0.16}}};

bool has_arrow(Leg::Kind kind) {
  return kind == Leg::Kind::leap || kind == Leg::Kind::seam;
}

void draw_legs(Layer& layer, const std::vector<Leg>& legs, Leg::Kind kind) {
  const Pen& pen = leg_pens.at(static_cast<int>(kind));
  Outline strokes;
  for (const Leg& leg : legs) {
    if (leg.kind == kind) strokes.append(leg.outline);
  }
  layer.stroke(strokes, pen);
  for (const Leg& leg : legs) {
    if (leg.kind == kind && has_arrow(kind)) {
      layer.fill(Outline().arrowhead(leg.arrow, leg.heading, 0.27), pen.color);
    }
  }
}

LegendEntry entry_for(Leg::Kind kind, Piece piece) {
  return {kind == Leg::Kind::seam ? "across a seam" : worded_for(piece, "not a bishop's move"),
          [kind](Layer& layer, Point at, double scale) {
            const Outline dash = Outline().move({-0.4, 0}).line({0.3, 0}).placed(at, scale);
            draw_legs(layer, {{kind, dash, at + Point{0.45 * scale, 0}, {1, 0}}}, kind);
          }};
}

void draw_start(Layer& layer, Point at, double scale) {
  layer.fill(Outline().circle(at, 0.35 * scale), palette::green, Pen{palette::paper, 0.05 * scale});
}

void draw_end(Layer& layer, Point at, double scale) {
  layer.fill(Outline().square(at, 0.31 * scale), palette::vermilion,
             Pen{palette::paper, 0.05 * scale});
}

/// Of the path's first cells.
void draw_stops(Drawing& drawing, const Subject& subject, std::size_t stops, bool numbered) {
  const std::vector<Cell>& cells = subject.answer.cells;
  Layer& stop = drawing.symbols.emplace_back(Layer{"stop"});
  stop.fill(Outline().circle({}, numbered ? 0.28 : 0.1), numbered ? palette::paper : palette::blue,
            Pen{palette::blue, 0.04});
  Layer& layer = drawing.add_layer("stops");
  const double number_size = cells.size() < 100 ? 0.32 : 0.25;
  const double end_scale = numbered ? 1 : 0.85 * drawing.em;
  for (std::size_t i = 0; i < stops; ++i) {
    const Point at = centre_of(subject.net, cells[i]);
    const bool is_end = i == 0 || (i + 1 == cells.size() && !subject.answer.route.closed);
    if (!is_end) layer.stamp("stop", at);
    if (is_end) (i == 0 ? draw_start : draw_end)(layer, at, end_scale);
    if (numbered) {
      layer.write({at, std::to_string(i + subject.first_number), number_size,
                   is_end ? palette::paper : palette::ink});
    }
  }
}

void draw_single_move(Drawing& drawing, const Subject& subject) {
  const std::vector<Cell>& cells = subject.answer.cells;
  const Way way = way_of_move(subject, subject.move - 1);
  const Point end = centre_of(subject.net, cells[subject.move % cells.size()]);
  // The way lies on top, so that it cannot seem to stop at a cell that it passes.
  draw_stops(drawing, subject, std::min(subject.move + 1, cells.size()),
             cells.size() <= max_numbered_cells);
  Layer& layer = drawing.add_layer("move");
  layer.stroke(way.outline.trimmed(0.34, 0.45), {palette::vermilion, 0.07});
  layer.fill(Outline().arrowhead(end - 0.3 * way.last_step.unit(), way.last_step, 0.3),
             palette::vermilion);
}

}  // namespace

Way way_of_move(const Subject& subject, std::size_t move) {
  const std::vector<Cell>& cells = subject.answer.cells;
  const Cell& to = cells[(move + 1) % cells.size()];
  if (const std::optional<Travel> travel = subject.lines.travel(cells[move], to))
    return way_of(subject.net, *travel);
  const Point start = centre_of(subject.net, cells[move]);
  const Point end = centre_of(subject.net, to);
  return {Outline().move(start).line(end), {}, start == end ? Point{1, 0} : end - start};
}

GateTags gate_tags_of(const Subject& subject) {
  GateTags tags;
  if (subject.move != 0) {
    const std::vector<Gate> gates = way_of_move(subject, subject.move - 1).gates;
    for (std::size_t i = 0; i < gates.size(); ++i)
      tags.add(gates[i], file_letters(static_cast<std::int64_t>(i / 2 + 1)));
    return tags;
  }
  const std::size_t cells = subject.answer.cells.size();
  for (std::size_t move = 0; cells <= max_numbered_cells && move < subject.moves(); ++move) {
    const std::vector<Gate> gates = way_of_move(subject, move).gates;
    if (gates.empty()) continue;
    for (const Gate& gate : {gates.front(), gates.back()})
      tags.add(gate, std::to_string((move + 1) % cells + subject.first_number));
  }
  return tags;
}

std::vector<Leg> legs_of(const Subject& subject) {
  const std::vector<Cell>& cells = subject.answer.cells;
  std::vector<Leg> legs;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    legs.push_back(leg_of(subject, cells[i - 1], cells[i]));
  }
  if (subject.answer.route.closed && cells.size() > 1) {
    legs.push_back(leg_of(subject, cells.back(), cells.front()));
  }
  return legs;
}

std::vector<LegendEntry> draw_path(Drawing& drawing, const Subject& subject) {
  const std::size_t size = subject.answer.cells.size();
  if (size == 0) return {};
  std::vector<LegendEntry> legend{{"start", draw_start}};
  if (size > 1 && !subject.answer.route.closed) legend.push_back({"end", draw_end});
  if (subject.move != 0) {
    draw_single_move(drawing, subject);
    return legend;
  }
  const std::vector<Leg> legs = legs_of(subject);
  Layer& layer = drawing.add_layer("path");
  for (const Leg::Kind kind : {Leg::Kind::leap, Leg::Kind::step}) draw_legs(layer, legs, kind);
  for (const Leg::Kind kind : {Leg::Kind::seam, Leg::Kind::illegal}) {
    if (std::ranges::count(legs, kind, &Leg::kind) == 0) continue;
    draw_legs(layer, legs, kind);
    legend.push_back(entry_for(kind, subject.net.board().piece()));
  }
  // An unbroken line of single steps can be followed by eye, and numbers would only hide it.
  const bool is_unbroken =
      std::ranges::all_of(legs, [](const Leg& leg) { return leg.kind == Leg::Kind::step; });
  draw_stops(drawing, subject, size,
             (!is_unbroken || subject.is_puzzle) && size <= max_numbered_cells);
  return legend;
}

}  // namespace bishops::figure
