// Puzzles for printing.
#pragma once

#include <iosfwd>
#include <span>

#include "bishops/formats.hpp"

namespace bishops::figure {

/// What the solver is asked to do, in a sentence or two.
std::string task_of(const Puzzle& puzzle);

/// As SVG, one figure of the puzzles or of their answers. As TikZ or HTML, a document whose pages
/// of puzzles are followed by pages of answers; `only_answers` leaves the former out.
void write_puzzle_sheet(std::ostream& out, std::span<const Puzzle> puzzles, Format format,
                        const Style& style, bool only_answers);

}  // namespace bishops::figure
