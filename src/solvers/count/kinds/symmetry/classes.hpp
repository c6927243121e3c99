// Placements of any kind up to symmetry, by Burnside's lemma: the average, over the symmetries, of
// the placements that each one fixes.
#pragma once

#include "solvers/count/kinds/solve.hpp"

namespace bishops::kinds {

/// As `solve`. Exhaustive search stands for listing the placements, and so does the double check.
Tally count_classes(const Board& board, const Request& request, Approach approach, const Job& job);

Estimate classes_cost(const Board& board, const Request& request, Approach approach,
                      const Job& job);

}  // namespace bishops::kinds
