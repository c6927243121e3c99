#include "solvers/count/kinds/choose.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/ferrers.hpp"
#include "solvers/count/kinds/filter.hpp"
#include "solvers/count/kinds/subsets.hpp"
#include "solvers/count/kinds/sweep/builder.hpp"
#include "solvers/count/kinds/sweep/sum_paths.hpp"
#include "solvers/count/kinds/tree/tree.hpp"
#include "support/errors.hpp"

namespace bishops::kinds {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();
// Planning a sweep or a decomposition takes about this long, so a quicker method needs no rival.
constexpr double min_planning_seconds = 1e-3;
constexpr double planning_seconds_per_cell = 3e-6;
// A round figure, low so that the sweep gets its probe when in doubt.
constexpr double seconds_per_nominal_state = 1e-7;
// Enough for a projection to mean something, and a few milliseconds of work.
constexpr double min_probed_states = 20'000;
// A refusal has to come within two seconds.
constexpr double max_search_seconds = 0.5;
// How many times cheaper a search may make a tree decomposition.
constexpr double max_gain_of_search = 15;
// A smaller component leaves the threads to the others.
constexpr double min_share_for_threads = 0.1;

Factor out_of_reach(Method method) {
  return {method, {.seconds = forever}};
}

class Chooser {
 public:
  Chooser(const Subboard& subboard, const Request& request, double share, const Job& job)
      : subboard_(subboard), request_(request), share_(share), job_(job) {}

  std::optional<Factor> plan(Method method) const {
    switch (method) {
      case Method::first_scan:
      case Method::second_scan:
        return plan_scan(subboard_, request_, method, job_);
      case Method::subsets:
        return plan_subsets(subboard_, request_, job_);
      case Method::sweep:
        if (!rules_hold()) return plan_filter(subboard_, request_, share_, job_);
        return plan_sweep(plan_steps(subboard_, job_), forever);
      case Method::tree:
        return plan_tree(subboard_, request_, tree_search(forever), job_);
      case Method::exhaustive:
        return plan_exhaustive(subboard_, request_, job_);
      case Method::smallest:
        return plan_smallest(subboard_, request_, job_);
      case Method::filter:
        return plan_filter(subboard_, request_, share_, job_);
    }
    return std::nullopt;
  }

  Factor best(std::optional<Method> excluded) const {
    const auto offer = [&](Method method) {
      return method == excluded ? std::nullopt : plan(method);
    };
    for (const Method scan : {Method::smallest, Method::first_scan, Method::second_scan}) {
      if (std::optional<Factor> factor = offer(scan)) return std::move(*factor);
    }
    if (!rules_hold()) {
      std::optional<Factor> factor =
          plan(excluded == Method::filter ? Method::exhaustive : Method::filter);
      return factor ? std::move(*factor) : out_of_reach(Method::exhaustive);
    }
    std::optional<Factor> best = offer(Method::subsets);
    const double planning =
        std::max(min_planning_seconds, planning_seconds_per_cell * subboard_.edges.size());
    const auto is_open = [&](Method method) {
      return method != excluded && seconds_of(best) > planning;
    };
    // One decomposition is quick to find, and may spare the sweep's probe. The search for a better
    // one comes last, when it is known how much time is at stake.
    std::optional<Factor> tree;
    if (is_open(Method::tree)) tree = plan_tree(subboard_, request_, tree_search(0), job_);
    keep_better(best, tree);
    if (is_open(Method::sweep)) {
      keep_better(best, plan_sweep(plan_steps(subboard_, job_), seconds_of(best)));
    }
    if (tree && share_for_search * seconds_of(best) > 2 * planning &&
        tree->cost.seconds <= max_gain_of_search * seconds_of(best)) {
      keep_better(best, plan_tree(subboard_, request_, tree_search(seconds_of(best)), job_));
    }
    if (std::isinf(seconds_of(best))) keep_better(best, offer(Method::filter));
    if (std::isinf(seconds_of(best))) keep_better(best, offer(Method::exhaustive));
    return best ? std::move(*best) : out_of_reach(Method::sweep);
  }

  Factor best_after(Method first) const {
    Factor other = best(first);
    if (job_.admits(other.cost)) return other;
    std::optional<Factor> again;
    if (first == Method::tree) {
      TreeSearch search = tree_search(forever);
      search.is_second = true;
      again = plan_tree(subboard_, request_, search, job_);
    } else if (first == Method::sweep) {
      const Steps taken = plan_steps(subboard_, job_).value_or(Steps{});
      again = plan_sweep(plan_steps(subboard_, job_, &taken), forever);
    }
    return again ? std::move(*again) : other;
  }

  /// Empty if the board is too wide, or if the sweep has little hope against `rival_seconds`.
  std::optional<Factor> plan_sweep(std::optional<Steps> steps, double rival_seconds) const {
    if (!steps || seconds_per_nominal_state * steps->nominal_states > rival_seconds) {
      return std::nullopt;
    }
    const auto builder =
        std::make_shared<DiagramBuilder>(std::move(steps->steps), request_.kind->rules());
    const double allowed = std::min(max_probed_states * share_of_planning(),
                                    share_for_search * rival_seconds / seconds_per_nominal_state);
    const DiagramSize size = builder->probe(std::max(allowed, min_probed_states), job_);
    const Extent extent = extent_of(subboard_, *request_.kind);
    const Estimate building = builder->cost(size);
    const Estimate summing = summing_cost(size, extent, request_, extent.likely_fewest);
    return Factor{
        Method::sweep,
        {.seconds = building.seconds + summing.seconds, .bytes = building.bytes + summing.bytes},
        [builder, extent, request = request_, &job = job_] {
          return sum_paths(builder->finish(job), extent, request, job);
        }};
  }

 private:
  bool rules_hold() const { return kinds::rules_hold(*request_.kind, {&subboard_, 1}, job_); }

  /// The two colours of a board each get all of it, since they are planned side by side.
  double share_of_planning() const { return std::min(2 * share_, 1.0); }

  TreeSearch tree_search(double rival_seconds) const {
    return {std::min(share_for_search * rival_seconds, max_search_seconds * share_of_planning()),
            share_ < min_share_for_threads ? 1 : job_.threads()};
  }

  /// Infinite unless the job admits the factor.
  double seconds_of(const std::optional<Factor>& factor) const {
    return factor && job_.admits(factor->cost) ? factor->cost.seconds : forever;
  }

  void keep_better(std::optional<Factor>& best, std::optional<Factor> rival) const {
    if (!rival) return;
    if (!best || std::pair(seconds_of(rival), rival->cost.seconds) <
                     std::pair(seconds_of(best), best->cost.seconds)) {
      best = std::move(rival);
    }
  }

  const Subboard& subboard_;
  const Request& request_;
  double share_;
  const Job& job_;
};

/// The largest n for which the job admits the scan on both colours of the n×n board.
std::uint32_t square_reach(Method scan, const Request& request, const Job& job) {
  std::uint32_t reach = 0;
  for (std::uint32_t step = 1U << 20; step > 0; step /= 2) {
    Estimate cost = square_scan_cost(reach + step, request, scan);
    if (job.threads() == 1) cost.seconds *= 2;
    if (job.admits(cost)) reach += step;
  }
  return reach;
}

}  // namespace

std::string method_name(Method method) {
  switch (method) {
    case Method::first_scan:
      return "Ferrers scan";
    case Method::second_scan:
      return "second Ferrers scan";
    case Method::subsets:
      return "sets of diagonals";
    case Method::sweep:
      return "sweep";
    case Method::tree:
      return "tree decomposition";
    case Method::exhaustive:
      return "exhaustive search";
    case Method::smallest:
      return "sum over cuts";
    case Method::filter:
      return "list and test";
  }
  return {};
}

Factor choose_method(const Subboard& subboard, const Request& request, Choice choice, double share,
                     const Job& job) {
  const Chooser chooser(subboard, request, share, job);
  if (choice.first) return chooser.best_after(*choice.first);
  if (!choice.forced) return chooser.best(std::nullopt);
  return chooser.plan(*choice.forced).value_or(out_of_reach(*choice.forced));
}

Factor sweep_along(std::optional<Steps> steps, const Subboard& subboard, const Request& request,
                   double share, const Job& job) {
  return Chooser(subboard, request, share, job)
      .plan_sweep(std::move(steps), forever)
      .value_or(out_of_reach(Method::sweep));
}

std::string_view variation_of(Method method) {
  return method == Method::tree ? "over another decomposition" : "in another order";
}

std::string advice_on(Method method, const Request& request, const Job& job) {
  const char* const cheaper = request.wanted == Request::Wanted::by_size
                                  ? "the total, the least size or a small size costs less; "
                                  : "";
  switch (method) {
    case Method::first_scan:
    case Method::second_scan:
    case Method::smallest:
      return fmt::format("on square boards {} reaches n = {}",
                         method == Method::second_scan ? "the double check" : "this query",
                         square_reach(method, request, job));
    case Method::subsets:
      return fmt::format("{}the table of sets takes up to {} diagonals in a component", cheaper,
                         max_subset_diagonals);
    case Method::sweep:
      return cheaper + sweep_limits();
    case Method::filter:
      return std::string(filter_limits);
    case Method::tree:
      if (request.kind->tree == nullptr) return "this kind has no method on tree decompositions";
      return fmt::format("{}{}the tables of a tree decomposition grow exponentially with its width",
                         cheaper, request.mod ? "" : "a large prime for --mod costs less; ");
    case Method::exhaustive:
      return fmt::format("exhaustive search takes up to {} cells in a component",
                         max_exhaustive_cells);
  }
  return {};
}

}  // namespace bishops::kinds
