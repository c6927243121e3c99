// Closed forms for the smallest dominating placements of a Ferrers board.
#pragma once

#include <cstdint>
#include <optional>

#include "solvers/count/kinds/ferrers/shape.hpp"
#include "solvers/count/kinds/request.hpp"

namespace bishops::kinds {

struct RequiredLines;

struct SmallestForm {
  /// No placement of the kind with fewer bishops occupies that many columns and rows.
  std::int64_t (*bound)(std::int64_t columns, std::int64_t rows);
  /// The placements of `size` bishops that occupy the lines, where that is their bound.
  mpz_class (*count)(const RequiredLines& lines, std::int64_t size, Pace& pace);
  /// How many passes over the answer's digits it all takes, as a multiple of the columns squared.
  double passes = 0;
};

extern const SmallestForm smallest_dominating;
extern const SmallestForm smallest_maximal;
extern const SmallestForm smallest_total_dominating;
extern const SmallestForm smallest_connected_dominating;

/// No placement has fewer bishops.
std::int64_t smallest_bound(const Ferrers& shape, const SmallestForm& form);

/// The placements that meet the bound. Empty if there are none, and a scan must find the smallest.
Tally count_smallest(const Ferrers& shape, const SmallestForm& form, const Job& job);

Estimate smallest_cost(const FerrersSize& size, const SmallestForm& form);

}  // namespace bishops::kinds
