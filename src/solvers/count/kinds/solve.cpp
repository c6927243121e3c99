#include "solvers/count/kinds/solve.hpp"

#include <algorithm>
#include <set>

#include "solvers/count/double_check.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"
#include "support/saved_work.hpp"

namespace bishops::kinds {
namespace {

/// A component that is too small for any placement settles the product alone.
void keep_only_hopeless(std::vector<Subboard>& subboards, const KindSpec& kind) {
  if (!subboards.empty() && subboards.back().edges.size() < kind.fills_from.value_or(0)) {
    subboards.erase(subboards.begin(), subboards.end() - 1);
  }
}

/// The method for a square board that needs no graph: the quickest, or the one after `first`.
std::optional<Method> method_by_side(const Board& board, const Request& request,
                                     std::optional<Method> first = {}) {
  // On smaller boards a closed form may have nothing to count.
  constexpr int least_side_for_forms = 8;
  const KindSpec& kind = *request.kind;
  if (!board.is_square()) return std::nullopt;
  if (!first && kind.smallest != nullptr && request.wanted == Request::Wanted::fewest &&
      board.sides()[0] >= Integer(least_side_for_forms)) {
    return Method::smallest;
  }
  const bool is_second = first == Method::first_scan;
  if (kind.scans[is_second ? 1 : 0] == nullptr) return std::nullopt;
  return is_second ? Method::second_scan : Method::first_scan;
}

}  // namespace

DiagonalGraph graph_to_count(const Board& board, const KindSpec& kind, const Job& job) {
  DiagonalGraph graph = diagonal_graph(board, job);
  if (kind.independent) require_placed_independent(board, graph);
  if (kind.without_placed != nullptr && !graph.placed.empty()) graph = kind.without_placed(graph);
  return graph;
}

std::vector<Subboard> subboards_of(const Board& board, const KindSpec& kind, const Job& job) {
  return merge_copies(split_board(graph_to_count(board, kind, job), kind, job));
}

Solution::Solution(const Board& board, const Request& request, Approach approach, const Job& job)
    : board_(board), request_(request), double_check_(approach.double_check), job_(job) {
  const std::optional<Method> by_side =
      approach.forced ? std::nullopt : method_by_side(board, request);
  if (by_side) {
    first_ = plan_square(board, request, *by_side, job);
  } else {
    subboards_ = subboards_of(board, *request.kind, job);
    if (!approach.forced) keep_only_hopeless(subboards_, *request.kind);
    const auto choice = [&](std::size_t) { return Choice{.forced = approach.forced}; };
    first_ = plan_subboards(subboards_, request, choice, job);
  }
  if (!double_check_ || !job.admits(cost_of(first_, job))) return;
  if (by_side) {
    if (const std::optional<Method> again = method_by_side(board, request, by_side)) {
      second_ = plan_square(board, request, *again, job);
      return;
    }
    subboards_ = subboards_of(board, *request.kind, job);
  }
  const auto another = [&](std::size_t index) {
    return Choice{.first = by_side ? *by_side : first_.at(index).method};
  };
  second_ = plan_subboards(subboards_, request, another, job);
}

Estimate Solution::cost() const {
  return in_turn(cost_of(first_, job_), cost_of(second_, job_));
}

void Solution::admit() const {
  const std::string_view kind = request_.kind->name;
  kinds::admit(first_, request_, fmt::format("counting the {} placements of this board", kind),
               job_);
  kinds::admit(second_, request_, fmt::format("a second method for the {} placements", kind), job_);
  if (double_check_) job_.admit(cost(), "counting twice");
}

Tally Solution::run() const {
  Tally tally = kinds::run(first_, request_, job_);
  if (!double_check_) return tally;
  const SecondCount apart(job_);
  const Tally check = kinds::run(second_, request_, job_);
  // With a modulus, only the whole table and the extreme sizes are sure to have no idle zeros.
  const bool has_true_ends =
      request_.wanted != Request::Wanted::total && request_.sizes.most == Window::unbounded;
  const Tally left = has_true_ends ? tally : trimmed(tally, {});
  const Tally right = has_true_ends ? check : trimmed(check, {});
  if (left.least != right.least || left.counts != right.counts) {
    throw_failed_check("two methods disagree on the {} placements of {}; please report this",
                       request_.kind->name, board_.name());
  }
  report_methods();
  return tally;
}

/// One remark for each pair of methods that met on some component.
void Solution::report_methods() const {
  std::set<std::pair<Method, Method>> reported;
  for (std::size_t i = 0; i < second_.size(); ++i) {
    // A square board may have one factor for both colours, and both take the same method.
    const Method first = first_[std::min(i, first_.size() - 1)].method;
    const Method second = second_[i].method;
    if (!reported.insert(std::minmax(first, second)).second) continue;
    report_double_check(method_name(first), method_name(second), job_, variation_of(first));
  }
}

Tally solve(const Board& board, const Request& request, Approach approach, const Job& job) {
  const Solution solution(board, request, approach, job);
  solution.admit();
  return solution.run();
}

}  // namespace bishops::kinds
