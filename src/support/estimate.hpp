// Estimates of work that has several parts.
#pragma once

#include <functional>

#include "bishops/core.hpp"

namespace bishops {

/// One piece of work after the other. Each method is named once.
Estimate in_turn(Estimate first, const Estimate& second);

class Job;

/// The cost of a count as the public functions give it, where being out of reach is no error.
Estimate estimate_or_refusal(const std::function<Estimate()>& plan, const Job& job);

}  // namespace bishops
