// Rooks on Ferrers boards and on whole rectangles, whose counts need no graph.
#pragma once

#include <optional>

#include "bishops/board.hpp"
#include "solvers/count/matchings/work.hpp"

namespace bishops::matchings {

/// Empty unless the board has `staircase_rows`, or is a complete grid.
std::optional<PlannedCount> plan_staircase(const Board& board, const Request& request);

}  // namespace bishops::matchings
