// Predicts the size of a layer of the sweep over diagonals.
#pragma once

#include <cstdint>
#include <span>

namespace bishops::paths {

/// A guess at the logarithm of the number of multigraphs with up to so many ends at each port. The
/// ports of each run are twins.
double log_multigraphs(std::span<const double> ends, double most_fragments,
                       std::span<const std::uint8_t> runs);

}  // namespace bishops::paths
