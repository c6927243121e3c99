// Placements up to symmetry, counted by listing them.
#pragma once

#include "solvers/count/kinds/request.hpp"

namespace bishops::kinds {

inline constexpr std::uint64_t max_classified_placements = 30'000'000;

/// The counts are exact, whatever the request's modulus.
Tally classes_by_listing(const Board& board, const Request& request, const Job& job);

/// The time is that of the longest list allowed, since only the count tells how long it is.
Estimate listing_cost(const Board& board, const Request& request, const Job& job);

}  // namespace bishops::kinds
