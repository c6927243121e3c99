// The pieces and marks that stand on a cell, as outlines that need no font.
#pragma once

#include <string>

#include "formats/figure/drawing.hpp"

namespace bishops::figure {

struct Symbol {
  const char* name;
  /// Draws it in a cell of side `scale` that is centred on `at`.
  void (*draw)(Layer& layer, Point at, double scale);
};

/// The board's piece. It is `given` if it was on the board before the solver ran.
Symbol piece_symbol(const Board& board, bool given);
Symbol wall_symbol(const Board& board);
extern const Symbol hole_symbol;
/// The cells of a board that is drawn one cell at a time.
extern const Symbol light_symbol;
extern const Symbol dark_symbol;
extern const Symbol hexagon_symbol;

/// Clockwise, from a square's top left corner or a hexagon's top. `reach` is to each side.
Outline cell_outline(Point centre, double reach, bool is_hexagon);

/// Adds it to the drawing's symbols, unless it is there.
void define(Drawing& drawing, const Symbol& symbol);
/// Defines it and stamps it on the top layer.
void stamp(Drawing& drawing, const Symbol& symbol, Point at);

}  // namespace bishops::figure
