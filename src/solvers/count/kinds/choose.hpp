// Picks the method for one component.
#pragma once

#include <optional>
#include <string>

#include "solvers/count/kinds/request.hpp"
#include "solvers/count/kinds/sweep/steps.hpp"

namespace bishops::kinds {

/// As the manual calls it.
std::string method_name(Method method);

/// Narrows the methods that a component may take.
struct Choice {
  std::optional<Method> forced;
  /// For a double check, the method of the first count. If no other reaches the component, the
  /// sweep and the tree decomposition run again in another order.
  std::optional<Method> first;
};

/// The factor has infinite seconds if no method applies. `share` is the component's part of the
/// board's cells, and so of the time that may go into predictions.
Factor choose_method(const Subboard& subboard, const Request& request, Choice choice, double share,
                     const Job& job);

/// The sweep with steps of the caller's own.
Factor sweep_along(std::optional<Steps> steps, const Subboard& subboard, const Request& request,
                   double share, const Job& job);

/// What differs when the method runs again.
std::string_view variation_of(Method method);

/// What to tell a user whose board is out of the method's reach.
std::string advice_on(Method method, const Request& request, const Job& job);

}  // namespace bishops::kinds
