#include "solvers/count/kinds/exhaustive.hpp"

#include <cmath>

namespace bishops::kinds {

std::vector<CellSet> attack_sets(const Subboard& subboard) {
  std::vector<CellSet> lines(subboard.vertices());
  for (std::size_t cell = 0; cell < subboard.edges.size(); ++cell) {
    lines[subboard.edges[cell].first] |= 1U << cell;
    lines[subboard.edges[cell].second] |= 1U << cell;
  }
  std::vector<CellSet> attacks;
  for (const auto [first, second] : subboard.edges) {
    attacks.push_back((lines[first] | lines[second]) & ~(1U << attacks.size()));
  }
  return attacks;
}

std::optional<Factor> plan_exhaustive(const Subboard& subboard, const Request& request,
                                      const Job& job) {
  // For a kind whose faults cut nothing short.
  constexpr double seconds_per_set = 3e-9;
  if (subboard.edges.size() > max_exhaustive_cells) return std::nullopt;
  const Extent extent = extent_of(subboard, *request.kind);
  const auto compute = [&subboard, request, extent, &job] {
    return answer_from_sizes(request, extent, request.kind->exhaustive(subboard, job));
  };
  return Factor{
      Method::exhaustive, {.seconds = seconds_per_set * std::exp2(extent.cells)}, compute};
}

}  // namespace bishops::kinds
