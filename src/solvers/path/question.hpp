#pragma once

#include "bishops/solve.hpp"

namespace bishops::paths {

/// Refuses what has no meaning. A tour from a cell to itself is just a tour from that cell.
PathQuery checked_query(const Board& board, const PathQuery& query);
/// The same, but the board may have both colours.
PathQuery checked_ends(const Board& board, PathQuery query);

/// Whether it is flat and has cells of both colours.
bool has_colors_apart(const Board& board);

}  // namespace bishops::paths
