#include "formats/figure/figure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "board/piece.hpp"
#include "board/shapes.hpp"
#include "formats/figure/board_layers.hpp"
#include "formats/figure/map_layers.hpp"
#include "formats/figure/palette.hpp"
#include "formats/figure/path_layers.hpp"
#include "formats/figure/symbols.hpp"
#include "formats/figure/tiling.hpp"
#include "support/errors.hpp"

namespace bishops::figure {
namespace {

/// A band with a dark core, which stays visible in greyscale.
void draw_proof_line(Layer& layer, const Outline& outline, double scale) {
  layer.stroke(outline, {palette::highlight, 0.17 * scale});
  layer.stroke(outline, {palette::ink, 0.05 * scale, 0.001, 0.177 * scale});
}

LegendEntry draw_proof(Drawing& drawing, const Subject& subject) {
  Outline outline;
  for (const int line : subject.proof)
    outline.append(outline_of(subject.net, subject.lines.all()[line]));
  draw_proof_line(drawing.add_layer("certificate"), outline, 1);
  std::string text =
      (subject.style.cover ? "cover: " : "certificate: ") +
      counted(subject.proof.size(), worded_for(subject.net.board().piece(), "diagonal"));
  if (!subject.uncovered_groups.empty()) {
    std::uint64_t room = 0;
    for (const std::uint64_t group : subject.uncovered_groups) room += group / 2;
    text += "; the rest hold " + std::to_string(room);
  }
  return {text, [](Layer& layer, Point at, double scale) {
            draw_proof_line(layer, Outline().move({-0.3, 0.3}).line({0.3, -0.3}).placed(at, scale),
                            scale);
          }};
}

void draw_covered_lines(Drawing& drawing, const Subject& subject) {
  const std::vector<Pen> pens = covering_pens(subject.net);
  std::vector<bool> is_drawn(subject.lines.all().size());
  Layer& layer = drawing.add_layer("diagonals");
  for (std::size_t i = 0; subject.style.diagonals && i < subject.bishops.size(); ++i) {
    Outline outline;
    for (const int line : subject.lines.through(subject.bishops[i])) {
      if (!is_drawn[line]) outline.append(outline_of(subject.net, subject.lines.all()[line]));
      is_drawn[line] = true;
    }
    layer.stroke(outline, pens[i % pens.size()]);
  }
}

std::string description_of(const Subject& subject) {
  const std::string board = board_in_words(subject.answer.board);
  if (subject.map != nullptr) {
    const bool is_distance = subject.map->measure == CellMap::Measure::moves;
    return fmt::format("The {} each cell of the {}",
                       is_distance ? "fewest moves to" : "attackers of", board);
  }
  if (subject.is_path() && subject.answer.has_cells()) {
    return fmt::format("A {}'s {} through {} of the {}", name(subject.net.board().piece()),
                       subject.answer.route.closed ? "tour" : "path",
                       counted(subject.answer.cells.size(), "cell"), board);
  }
  if (subject.bishops.empty()) return "The " + board;
  return fmt::format("{} on the {}",
                     counted(subject.bishops.size(), name(subject.net.board().piece())), board);
}

LegendEntry colour_entry(Color color) {
  const bool is_black = color == Color::black;
  return {fmt::format("{} cells only", color_name(color)),
          [is_black](Layer& layer, Point at, double scale) {
            layer.fill(Outline().square(at, 0.36 * scale),
                       is_black ? palette::dark_cell : palette::light_cell,
                       Pen{palette::soft_ink, 0.03 * scale});
          }};
}

Drawing draw_each_move(const Subject& whole, std::vector<LegendEntry>& legend) {
  constexpr std::size_t most_moves = 200;
  const auto area = static_cast<std::uint64_t>(whole.net.surface().area());
  const std::uint64_t room = std::min<std::uint64_t>(
      most_moves, size_limit_of(whole.format).value_or(SizeLimit{}).positions / area);
  if (whole.moves() > room) {
    throw_size_limit(
        "one figure holds {} of this board, and the path has {}; draw one with --move N",
        counted(room, "move"), whole.moves());
  }
  Subject subject = whole;
  std::vector<Tiled> parts;
  for (subject.move = 1; subject.move <= whole.moves(); ++subject.move) {
    std::vector<LegendEntry> own;
    parts.push_back({draw_board(subject, own), fmt::format("move {}", subject.move)});
    if (own.size() > legend.size()) legend = std::move(own);
  }
  Drawing sheet = side_by_side(parts, static_cast<std::size_t>(std::ceil(std::sqrt(parts.size()))));
  sheet.description = description_of(whole) + ", move by move";
  return sheet;
}

}  // namespace

Outline outline_of(const Net& net, const Line& line) {
  Outline outline;
  for (const Stretch& stretch : line.stretches) {
    const Point half_step = 0.5 * offset_of(net, line.passes[stretch.first].step);
    outline.move(centre_of(net, line.passes[stretch.first].spot) - half_step)
        .line(centre_of(net, line.passes[stretch.last].spot) + half_step);
  }
  return outline;
}

std::vector<Pen> covering_pens(const Net& net) {
  if (layout(net.board().shape()) == Layout::flat) return {{palette::blue, 0.045}};
  // Across a seam, a line can be followed only by its look. 7 hues and 3 dashes make 21 looks.
  constexpr std::array<Point, 3> dashes{{{0, 0}, {0.3, 0.171}, {0.001, 0.14}}};
  std::vector<Pen> pens;
  for (std::size_t i = 0; i < palette::hues.size() * dashes.size(); ++i) {
    const auto [dash, gap] = dashes[i % dashes.size()];
    pens.push_back({palette::hues[i % palette::hues.size()], i % 3 == 2 ? 0.085 : 0.06, dash, gap});
  }
  return pens;
}

void draw_bishops(Drawing& drawing, const Net& net, const std::vector<Cell>& bishops,
                  std::size_t most_bishops, Point origin) {
  for (const Cell& cell : bishops) {
    const bool given = is_given(net.board(), cell, most_bishops);
    stamp(drawing, piece_symbol(net.board(), given), origin + centre_of(net, cell));
  }
}

std::vector<LegendEntry> legend_of(const Board& board, std::size_t most_bishops) {
  std::vector<LegendEntry> legend;
  if (!board.bishops().empty() && most_bishops > board.bishops().size()) {
    legend.push_back({"given", piece_symbol(board, true).draw});
  }
  if (!board.holes().empty()) legend.push_back({"hole", hole_symbol.draw});
  if (!board.walls().empty()) legend.push_back({"wall", wall_symbol(board).draw});
  if (const std::optional<Color> color = board.color()) legend.push_back(colour_entry(*color));
  return legend;
}

Drawing draw_board(const Subject& subject, std::vector<LegendEntry>& legend) {
  const Net& net = subject.net;
  Drawing drawing{description_of(subject), em_for(net.columns(), net.rows())};
  const auto explain = [&](std::vector<LegendEntry> entries) {
    std::ranges::move(entries, std::back_inserter(legend));
  };
  const GateTags tags = subject.is_path() ? gate_tags_of(subject) : GateTags();
  draw_cells(drawing, net);
  if (subject.map != nullptr) explain(draw_map(drawing, subject));
  draw_highlights(drawing, net, subject.highlights, subject.map == nullptr);
  const auto margins = draw_coordinates(drawing, net, subject.style.coordinates, tags.margins());
  // A net's inner corners have no room for both the arrows and the tags, which say as much.
  if (!net.is_cuboid() || tags.empty()) draw_seams(drawing, net, margins);
  if (subject.is_path()) explain(draw_path(drawing, subject));
  explain(tags.draw(drawing));
  explain(legend_of(net.board(), subject.most_bishops()));
  if (subject.style.certificate || subject.style.cover)
    legend.push_back(draw_proof(drawing, subject));
  draw_covered_lines(drawing, subject);
  drawing.add_layer("bishops");
  draw_bishops(drawing, net, subject.bishops, subject.most_bishops());
  return drawing;
}

Drawing draw_figure(const Subject& subject) {
  Captions captions = captions_in(subject.style, {}, subject.note);
  const bool is_sheet = subject.style.each_move && subject.moves() > 0;
  Drawing drawing = (is_sheet ? draw_each_move : draw_board)(subject, captions.legend);
  draw_captions(drawing, captions,
                is_sheet ? drawing.extent().centre().x : subject.net.columns() / 2.0);
  return drawing;
}

}  // namespace bishops::figure
