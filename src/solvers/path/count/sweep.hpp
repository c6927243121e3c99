// Runs an automaton layer by layer, and predicts its cost from the first layers.
#pragma once

#include <memory>

#include "solvers/path/count/routes.hpp"

namespace bishops::paths {

class RouteSweep {
 public:
  RouteSweep(std::unique_ptr<RouteAutomaton> automaton, Weights weights);

  /// Builds about that many states, and projects the cost of the rest. `finish` goes on from there.
  Estimate probe(double states, const Job& job);
  /// To be called once.
  mpz_class finish(const Job& job);

 private:
  void advance(const Job& job);
  double bytes_for(double states, std::size_t step) const;

  std::unique_ptr<RouteAutomaton> automaton_;
  Weights weights_;
  Layer layer_;
  std::size_t done_ = 0;
};

}  // namespace bishops::paths
