// The explorer: one HTML file that needs nothing else.
#pragma once

#include <iosfwd>

#include "bishops/formats.hpp"

namespace bishops::figure {

void write_page(std::ostream& out, const Answer& answer, const Style& style);
/// It opens on the goal, and shows the solution only when asked.
void write_puzzle_page(std::ostream& out, const Puzzle& puzzle, const Style& style);

}  // namespace bishops::figure
