// What tints a board's cells.
#pragma once

#include <vector>

#include "formats/figure/captions.hpp"
#include "formats/figure/subject.hpp"

namespace bishops::figure {

/// The subject's map. Returns the legend of what it drew.
std::vector<LegendEntry> draw_map(Drawing& drawing, const Subject& subject);

/// Over a map there is room for the frames alone.
void draw_highlights(Drawing& drawing, const Net& net, const std::vector<Cell>& cells,
                     bool tints = true);

}  // namespace bishops::figure
