// The plan of a sweep over the placements that a symmetry fixes. It serves the rules of any kind.
#pragma once

#include <optional>
#include <vector>

#include "solvers/count/kinds/sweep/steps.hpp"

namespace bishops::kinds {

/// The image of each cell and each diagonal of a graph.
struct Automorphism {
  std::vector<EdgeId> edges;
  std::vector<Vertex> vertices;
};

/// Empty where `plan_steps` would be.
std::optional<Steps> plan_orbit_steps(const Subboard& subboard, const Automorphism& symmetry,
                                      const Job& job);

}  // namespace bishops::kinds
