// Counts routes in any graph of moves, by a sweep whose states live on the cells.
#pragma once

#include <memory>

#include "solvers/path/count/moves.hpp"
#include "solvers/path/count/routes.hpp"

namespace bishops::paths {

/// Null if the graph is too wide. The second order is the first one backwards.
std::unique_ptr<RouteAutomaton> mate_automaton(const Moves& moves, const std::vector<Cell>& cells,
                                               const Routes& routes, bool second_order,
                                               const Job& job);

}  // namespace bishops::paths
