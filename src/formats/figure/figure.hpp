// The figure of an answer.
#pragma once

#include <vector>

#include "formats/figure/captions.hpp"
#include "formats/figure/drawing.hpp"
#include "formats/figure/subject.hpp"

namespace bishops::figure {

Drawing draw_figure(const Subject& subject);
/// The same without the words round it. What its legend would say goes to `legend`.
Drawing draw_board(const Subject& subject, std::vector<LegendEntry>& legend);

/// From corner to corner of each cell that it passes.
Outline outline_of(const Net& net, const Line& line);

/// The pens of the lines that bishops cover: bishop i has pen i, counting round.
std::vector<Pen> covering_pens(const Net& net);

/// On the top layer, for a net whose corner is at `origin`.
void draw_bishops(Drawing& drawing, const Net& net, const std::vector<Cell>& bishops,
                  std::size_t most_bishops, Point origin = {});

/// Explains the holes, walls and colour of a board, and its own bishops if others join them.
std::vector<LegendEntry> legend_of(const Board& board, std::size_t most_bishops);

}  // namespace bishops::figure
