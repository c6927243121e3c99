// Chooses the scan and the arithmetic for a Ferrers board, and estimates their cost.
#pragma once

#include "solvers/count/kinds/ferrers/shape.hpp"
#include "solvers/count/kinds/request.hpp"

namespace bishops::kinds {

// In all of these, `scan` is Method::first_scan or Method::second_scan.

/// Empty where the scan does not apply.
std::optional<Factor> plan_scan(const Subboard& subboard, const Request& request, Method scan,
                                const Job& job);

/// Empty where the kind's closed form for its smallest placements does not apply.
std::optional<Factor> plan_smallest(const Subboard& subboard, const Request& request,
                                    const Job& job);

/// For one colour of the n×n board. The kind must have the scan, which here may be
/// Method::smallest.
Estimate square_scan_cost(double n, const Request& request, Method scan);

Tally count_by_scan(const Ferrers& shape, const Request& request, Method scan, const Job& job);

}  // namespace bishops::kinds
