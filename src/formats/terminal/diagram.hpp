// A board as text.
#pragma once

#include <iosfwd>

#include "formats/figure/subject.hpp"

namespace bishops::figure {

/// Whether a diagram is small enough to follow an answer unasked. Immediate for any sides.
bool diagram_fits(const Board& board);

/// Writes nothing unless `diagram_fits`, and its lines fit the style's width.
void write_diagram_if_it_fits(std::ostream& out, const Answer& answer, const Style& style);
void write_diagram_if_it_fits(std::ostream& out, const Subject& subject);
/// However wide it is.
void write_diagram(std::ostream& out, const Subject& subject);

/// The line below a glued board, which also keeps its diagram from being read back as a flat one.
/// Empty for the other shapes.
std::string lines_in_words(const Board& board);

}  // namespace bishops::figure
