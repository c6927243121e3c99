// Which bishops attack each cell.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/diagonal_graph.hpp"

namespace bishops {

struct Attackers {
  std::uint32_t count = 0;
  /// Of their cells' indices, modulo 2^32. It names an attacker that is alone.
  std::uint32_t sum = 0;
};

/// For each cell of the graph. The bishops are indices of different cells.
std::vector<Attackers> attackers_of_cells(const DiagonalGraph& graph,
                                          std::span<const std::uint32_t> bishops, const Job& job);

}  // namespace bishops
