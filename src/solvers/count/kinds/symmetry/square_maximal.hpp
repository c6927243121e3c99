// The maximal placements of a square board that a symmetry fixes.
#pragma once

#include "board/symmetry.hpp"
#include "solvers/count/kinds/request.hpp"

namespace bishops::kinds {

/// For `KindSpec::fixed_on_square`.
Tally maximal_fixed_on_square(const Board& board, const Symmetry& symmetry, const Request& request,
                              const Job& job);

}  // namespace bishops::kinds
