#include "formats/figure/symbols.hpp"

#include <numbers>

#include "formats/figure/palette.hpp"

namespace bishops::figure {
namespace {

/// In hundredths of a cell: the knob, the mitre, the collar and the foot.
Outline bishop_outline() {
  Outline piece;
  piece.circle({0, -35.5}, 5);
  piece.move({0, -30.5})
      .curve({8, -24}, {18.5, -15}, {18.5, -3.5})
      .curve({18.5, 3}, {15, 8}, {11, 11})
      .line({-11, 11})
      .curve({-15, 8}, {-18.5, 3}, {-18.5, -3.5})
      .curve({-18.5, -15}, {-8, -24}, {0, -30.5})
      .close();
  piece.move({13, 13})
      .curve({17, 13}, {17, 19}, {13, 19})
      .line({-13, 19})
      .curve({-17, 19}, {-17, 13}, {-13, 13})
      .close();
  piece.move({8.5, 21})
      .curve({9.5, 27.5}, {15, 29.5}, {22, 30.5})
      .curve({27, 31.2}, {28, 35}, {28, 39})
      .line({-28, 39})
      .curve({-28, 35}, {-27, 31.2}, {-22, 30.5})
      .curve({-15, 29.5}, {-9.5, 27.5}, {-8.5, 21})
      .close();
  return piece;
}

/// The battlements, the tower and the foot.
Outline rook_outline() {
  Outline piece;
  piece.move({-22, -35});
  for (const double left : {-22.0, -5.0}) {
    piece.line({left + 10, -35})
        .line({left + 10, -27})
        .line({left + 17, -27})
        .line({left + 17, -35});
  }
  piece.line({22, -35}).line({22, -20}).line({15, -14}).line({-15, -14}).line({-22, -20}).close();
  piece.move({-14, -12}).line({14, -12}).line({16.5, 20}).line({-16.5, 20}).close();
  piece.move({-18, 22}).line({18, 22}).line({25, 29}).line({25, 37}).line({-25, 37});
  return piece.line({-25, 29}).close();
}

template <Piece piece, bool is_pale>
void draw_piece(Layer& layer, Point at, double scale) {
  const Rgb body = is_pale ? palette::paper : palette::ink;
  const Rgb trim = is_pale ? palette::ink : palette::paper;
  const Outline outline =
      (piece == Piece::rook ? rook_outline() : bishop_outline()).placed(at, scale / 100);
  // The pale rim keeps the piece clear of the lines that run under it.
  layer.stroke(outline, {palette::paper, (is_pale ? 0.1 : 0.06) * scale});
  layer.fill(outline, body, is_pale ? std::optional(Pen{trim, 0.036 * scale}) : std::nullopt);
  if (piece == Piece::rook) return;
  const Outline cleft = Outline().move({10.5, -19.5}).line({1, -4.5});
  layer.stroke(cleft.placed(at, scale / 100), {trim, 0.042 * scale});
}

template <Rgb color>
void draw_square(Layer& layer, Point at, double scale) {
  layer.fill(Outline().square(at, 0.5 * scale), color);
}

void draw_hexagon(Layer& layer, Point at, double scale) {
  layer.fill(cell_outline(at, 0.5 * scale, true), palette::light_cell,
             Pen{palette::grid, 0.03 * scale});
}

/// An opening in the board, with the shadow of its rim.
void draw_hole(Layer& layer, Point at, double scale) {
  layer.fill(Outline().circle(at, 0.38 * scale), palette::soft_ink);
  layer.fill(Outline().circle(at + scale * Point{0.022, 0.022}, 0.33 * scale), palette::paper);
}

template <bool is_hexagon>
void draw_wall(Layer& layer, Point at, double scale) {
  layer.fill(cell_outline(at, 0.5 * scale, is_hexagon), palette::wall);
  Outline mortar;
  for (const double y : {-1, 1}) mortar.move({-2.9, y}).line({2.9, y});
  for (const double x : {-1.5, 1.5}) mortar.move({x, -1}).line({x, 1});
  for (const double y : {-1, 1}) mortar.move({0, y}).line({0, 2.9 * y});
  layer.stroke(mortar.placed(at, scale / 6), {palette::grid, 0.025 * scale});
}

}  // namespace

Symbol piece_symbol(const Board& board, bool given) {
  // The page refers to a symbol by its name, whatever the piece.
  if (board.piece() == Piece::rook) {
    return given ? Symbol{"given", draw_piece<Piece::rook, true>}
                 : Symbol{"bishop", draw_piece<Piece::rook, false>};
  }
  return given ? Symbol{"given", draw_piece<Piece::bishop, true>}
               : Symbol{"bishop", draw_piece<Piece::bishop, false>};
}

Symbol wall_symbol(const Board& board) {
  return {"wall", board.contour() == Contour::triangle ? draw_wall<true> : draw_wall<false>};
}

const Symbol hole_symbol{"hole", draw_hole};
const Symbol light_symbol{"light", draw_square<palette::light_cell>};
const Symbol dark_symbol{"dark", draw_square<palette::dark_cell>};
const Symbol hexagon_symbol{"hexagon", draw_hexagon};

Outline cell_outline(Point centre, double reach, bool is_hexagon) {
  if (!is_hexagon) return Outline().square(centre, reach);
  const double rise = 1 / std::numbers::sqrt3;
  Outline hexagon;
  hexagon.move({0, -2 * rise}).line({1, -rise}).line({1, rise});
  return hexagon.line({0, 2 * rise})
      .line({-1, rise})
      .line({-1, -rise})
      .close()
      .placed(centre, reach);
}

void define(Drawing& drawing, const Symbol& symbol) {
  if (drawing.has_symbol(symbol.name)) return;
  symbol.draw(drawing.symbols.emplace_back(Layer{symbol.name}), {0, 0}, 1);
}

void stamp(Drawing& drawing, const Symbol& symbol, Point at) {
  define(drawing, symbol);
  drawing.layers.back().stamp(symbol.name, at);
}

}  // namespace bishops::figure
