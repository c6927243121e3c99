// A path as a line with marked ends.
#pragma once

#include <vector>

#include "formats/figure/captions.hpp"
#include "formats/figure/seam_layers.hpp"
#include "formats/figure/subject.hpp"

namespace bishops::figure {

/// The way from one cell of a path to the next.
struct Leg {
  enum class Kind : std::uint8_t {
    step,     ///< to a neighbour on the page
    leap,     ///< further: bowed, so that it hides neither the cells it passes nor other leaps
    seam,     ///< a stub at each end, since the whole way may wind over much of the board
    illegal,  ///< a saved answer may join cells that no bishop can
  };

  Kind kind = Kind::step;
  Outline outline;
  Point arrow;    ///< where an arrowhead's tip belongs
  Point heading;  ///< the direction there
};

/// One for each move, the closing move of a tour included.
std::vector<Leg> legs_of(const Subject& subject);

/// The whole way of a move, counted from 0. It is a straight line if no bishop can make the move.
Way way_of_move(const Subject& subject, std::size_t move);

/// Where each move first leaves and last comes back, with the number of the cell that it reaches.
/// A single move has all its gates, with letters.
GateTags gate_tags_of(const Subject& subject);

/// Returns the legend of what it drew.
std::vector<LegendEntry> draw_path(Drawing& drawing, const Subject& subject);

}  // namespace bishops::figure
