// Placements and their classes by plain search, with no code from the library's solvers.
#pragma once

#include <vector>

#include "bishops/bishops.hpp"

namespace bishops::test {

using Placement = std::vector<Cell>;

/// By size, and then in lexicographic order; with `up_to_symmetry`, the least of each class.
std::vector<Placement> plain_placements(const Board& board, bool up_to_symmetry = false);

std::vector<Integer> sizes_of(const std::vector<Placement>& placements);
std::vector<Placement> of_size(std::vector<Placement> placements, std::size_t size);

}  // namespace bishops::test
