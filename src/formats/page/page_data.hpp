// Everything that the explorer's script knows of the board. types.d.ts describes it.
#pragma once

#include <string>

#include "formats/figure/subject.hpp"

namespace bishops::figure {

/// JSON with no `<`, so that nothing in it can end the element that holds it.
std::string page_data(const Subject& subject, const Puzzle* puzzle);

}  // namespace bishops::figure
