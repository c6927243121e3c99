#include "solvers/count/kinds/symmetry/classes.hpp"

#include <algorithm>

#include "arithmetic/modular.hpp"
#include "board/symmetry.hpp"
#include "solvers/count/double_check.hpp"
#include "solvers/count/kinds/filter.hpp"
#include "solvers/count/kinds/plan.hpp"
#include "solvers/count/kinds/sweep/builder.hpp"
#include "solvers/count/kinds/symmetry/by_listing.hpp"
#include "solvers/count/kinds/symmetry/orbit_steps.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"
#include "support/saved_work.hpp"

namespace bishops::kinds {
namespace {

Automorphism automorphism_of(const DiagonalGraph& graph, const Symmetry& symmetry, const Job& job) {
  Automorphism images;
  Pace pace(job);
  for (const Cell& cell : graph.cells) {
    pace.spend(100);
    images.edges.push_back(graph.index(symmetry(cell)));
  }
  for (const Diagonal& name : graph.names) images.vertices.push_back(image(graph, name, symmetry));
  return images;
}

/// The power of a symmetry that brings a component back to itself, in the component's own numbers.
Automorphism on_return(const Subboard& subboard, const Automorphism& symmetry, int power) {
  const auto restricted = [&](const auto& originals, const auto& images) {
    std::vector<std::uint32_t> local;
    for (std::uint32_t member : originals) {
      for (int i = 0; i < power; ++i) member = images[member];
      local.push_back(static_cast<std::uint32_t>(std::ranges::lower_bound(originals, member) -
                                                 originals.begin()));
    }
    return local;
  };
  return {restricted(subboard.original_edges, symmetry.edges),
          restricted(subboard.original_vertices, symmetry.vertices)};
}

/// The plans of all symmetries but the identity. Their factors refer to its subboards.
class FixedPlans {
 public:
  FixedPlans(const Board& board, const std::vector<Symmetry>& group, const Request& request,
             std::optional<Method> forced, const Job& job)
      : request_(request), forced_(forced), job_(job) {
    const KindSpec& kind = *request.kind;
    if (kind.fixed_on_square != nullptr && !forced && board.is_square() &&
        board.sides()[0] >= Integer(4)) {
      for (const SymmetryClass& like : classes_of(group, job)) {
        terms_.push_back(
            {[=, &kind, &job] { return kind.fixed_on_square(board, like.member, request, job); },
             like.size});
      }
      return;
    }
    const DiagonalGraph graph = graph_to_count(board, kind, job);
    subboards_ = split_board(graph, kind, job);
    needs_listing_ = !rules_hold(kind, subboards_, job);
    if (needs_listing_) return;
    const std::vector<SymmetryClass> classes = classes_of(group, job);
    share_per_cell_ = 1 / static_cast<double>(graph.cells.size() * classes.size() + 1);
    for (const SymmetryClass& like : classes) {
      Plan plan = plan_fixed(automorphism_of(graph, like.member, job));
      cost_ = in_turn(std::move(cost_), cost_of(plan, job));
      if (!job.admits(cost_)) return;
      terms_.push_back(
          {[plan = std::move(plan), request, &job] { return run(plan, request, job); }, like.size});
    }
  }
  FixedPlans(const FixedPlans&) = delete;
  FixedPlans& operator=(const FixedPlans&) = delete;

  bool needs_listing() const { return needs_listing_; }
  const Estimate& cost() const { return cost_; }

  /// Only at the sizes that `sum` has.
  void add_to(Tally& sum) {
    for (Term& term : terms_) {
      const Tally fixed = std::exchange(term.count, nullptr)();
      for (std::size_t i = 0; i < sum.counts.size(); ++i) {
        add_product(sum.counts[i], fixed.at(sum.least + static_cast<std::int64_t>(i)),
                    term.symmetries);
      }
    }
  }

 private:
  struct Term {
    std::function<Tally()> count;
    std::uint64_t symmetries = 0;
  };

  /// The symmetry takes components round in cycles, and one of each cycle decides the others.
  Plan plan_fixed(const Automorphism& symmetry) const {
    std::vector<bool> seen(symmetry.edges.size());
    Plan plan;
    for (const Subboard& subboard : subboards_) {
      const std::vector<EdgeId>& cells = subboard.original_edges;
      if (seen[cells.front()]) continue;
      int cycle = 0;
      for (std::vector<EdgeId> moved = cells; !seen[moved.front()]; ++cycle) {
        for (EdgeId& cell : moved) {
          seen[cell] = true;
          cell = symmetry.edges[cell];
        }
      }
      if (cycle > 1 && request_.kind->components == Across::sum) continue;
      plan.push_back(plan_cycle(subboard, on_return(subboard, symmetry, cycle), cycle));
      if (!job_.admits(plan.back().cost)) break;
    }
    return plan;
  }

  Factor plan_cycle(const Subboard& subboard, const Automorphism& symmetry, int cycle) const {
    const Request one = in_copies(request_, cycle);
    const double share = share_per_cell_ * static_cast<double>(subboard.edges.size());
    Factor factor =
        std::ranges::is_sorted(symmetry.edges)
            ? choose_method(subboard, one, {forced_}, share, job_)
            : sweep_along(plan_orbit_steps(subboard, symmetry, job_), subboard, one, share, job_);
    factor.compute = [count = std::move(factor.compute), cycle] {
      return stretched(count(), cycle);
    };
    return factor;
  }

  Request request_;
  std::optional<Method> forced_;
  const Job& job_;
  std::vector<Subboard> subboards_;
  double share_per_cell_ = 0;
  bool needs_listing_ = false;
  Estimate cost_;
  std::vector<Term> terms_;
};

/// The sum is divided by the order of the group, which may share a factor with the modulus.
Request for_sum_over(const std::vector<Symmetry>& group, Request request) {
  if (request.mod > Modulus::largest / group.size()) request.mod.reset();
  if (request.mod) *request.mod *= group.size();
  return request;
}

void check_by_listing(const Tally& classes, const Board& board, const Request& request,
                      const Job& job) {
  const SecondCount apart(job);
  std::optional<mpz_class> modulus;
  if (request.mod) modulus = to_mpz(*request.mod);
  const Tally counted = trimmed(classes, {}, modulus);
  const Tally listed = trimmed(classes_by_listing(board, request, job), {}, modulus);
  if (counted.counts != listed.counts ||
      (!listed.counts.empty() && counted.least != listed.least)) {
    throw_failed_check(
        "two methods disagree on the classes of {} placements of {}; please report this",
        request.kind->name, board.name());
  }
  report_double_check("Burnside's lemma", "listing", job);
}

}  // namespace

Tally count_classes(const Board& board, const Request& request, Approach approach, const Job& job) {
  if (approach.forced == Method::exhaustive) return classes_by_listing(board, request, job);
  const std::vector<Symmetry> group = symmetries(board);
  if (group.size() == 1) return solve(board, request, approach, job);
  const Request summed = for_sum_over(group, request);
  const Solution all(board, summed, {approach.forced}, job);
  all.admit();
  FixedPlans fixed(board, group, summed, approach.forced, job);
  if (fixed.needs_listing()) {
    if (approach.double_check) job.remark("double check: the classes add up to the placements");
    return classes_by_listing(board, request, job);
  }
  job.admit(in_turn(all.cost(), fixed.cost()), "counting the symmetric placements", sweep_limits());
  Tally classes = all.run();
  fixed.add_to(classes);
  for (mpz_class& count : classes.counts) {
    if (residue_of(count, group.size()) != 0) {
      throw_failed_check("Burnside's sum for the {} placements of {} is not a count of classes",
                         request.kind->name, board.name());
    }
    divide_exactly(count, group.size());
  }
  if (approach.double_check) check_by_listing(classes, board, request, job);
  return classes;
}

Estimate classes_cost(const Board& board, const Request& request, Approach approach,
                      const Job& job) {
  if (approach.forced == Method::exhaustive) return listing_cost(board, request, job);
  const std::vector<Symmetry> group = symmetries(board);
  if (group.size() == 1) return Solution(board, request, approach, job).cost();
  const Request summed = for_sum_over(group, request);
  Estimate cost = Solution(board, summed, {approach.forced}, job).cost();
  if (!job.admits(cost)) return cost;
  const FixedPlans fixed(board, group, summed, approach.forced, job);
  if (fixed.needs_listing()) return listing_cost(board, request, job);
  cost = in_turn(std::move(cost), fixed.cost());
  return approach.double_check ? in_turn(cost, listing_cost(board, request, job)) : cost;
}

}  // namespace bishops::kinds
