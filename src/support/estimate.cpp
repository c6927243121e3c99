#include "support/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "support/job.hpp"

namespace bishops {

Estimate in_turn(Estimate first, const Estimate& second) {
  constexpr std::string_view separator = " + ";
  const auto enclosed = [&](std::string_view text) {
    return std::string(separator).append(text).append(separator);
  };
  for (std::string_view rest = second.method; !rest.empty();) {
    const std::string_view name = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), name.size() + separator.size()));
    if (enclosed(first.method).find(enclosed(name)) != std::string::npos) continue;
    first.method.append(first.method.empty() ? "" : separator).append(name);
  }
  first.seconds += second.seconds;
  first.bytes = std::max(first.bytes, second.bytes);
  return first;
}

Estimate estimate_or_refusal(const std::function<Estimate()>& plan, const Job& job) {
  // An engine throws where it cannot even plan, as for a board that is too large for its graph.
  Estimate cost{.seconds = INFINITY};
  try {
    job.check();
    cost = plan();
    if (cost.refusal.empty()) job.admit(cost, "this count");
  } catch (const Error& error) {
    if (error.cause() != Error::Cause::size_limit) throw;
    cost.refusal = error.what();
  }
  if (cost.method.empty()) cost.method = "none";
  if (std::isinf(cost.seconds) && cost.bytes == 0) cost.bytes = INFINITY;
  return cost;
}

}  // namespace bishops
