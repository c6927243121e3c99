// Boards that a command has made, written so that any command reads them back.
#pragma once

#include "cli/invocation.hpp"

namespace bishops::cli {

/// The chosen format. A grid file holds only a rectangle, so for other shapes JSON is the default.
Format format_for_boards(Invocation& call, const Board& board);

/// A grid of a judge's file, which --grids reads: the first comes after their number, and each
/// after its size.
void print_numbered_grid(Invocation& call, const Board& board, std::uint64_t index,
                         std::uint64_t grids);

}  // namespace bishops::cli
