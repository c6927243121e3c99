#pragma once

#include "bishops/count.hpp"
#include "solvers/verify/occupation.hpp"

namespace bishops {

/// Why the bishops are no placement of the kind. They stand on different cells, in ascending order.
Fault kind_fault(const Board& board, const std::vector<Cell>& bishops, Kind kind, const Job& job);

}  // namespace bishops
