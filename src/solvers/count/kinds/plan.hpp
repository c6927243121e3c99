// Chooses a method for each component of the board, and refuses what is out of reach.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "solvers/count/kinds/choose.hpp"

namespace bishops::kinds {

/// A factor for each component.
using Plan = std::vector<Factor>;

/// A scan or a closed form on each colour of a square board, planned without the cells.
Plan plan_square(const Board& board, const Request& request, Method scan, const Job& job);

/// `choice` takes a subboard's index. The plan ends at the first factor that the job does not
/// admit, since planning the others would only delay the refusal.
Plan plan_subboards(const std::vector<Subboard>& subboards, const Request& request,
                    const std::function<Choice(std::size_t)>& choice, const Job& job);

Estimate cost_of(const Plan& plan, const Job& job);

/// Throws, with advice that suits the dearest factor, unless the job admits the plan.
void admit(const Plan& plan, const Request& request, std::string_view work, const Job& job);

/// The board's answer.
Tally run(const Plan& plan, const Request& request, const Job& job);

}  // namespace bishops::kinds
