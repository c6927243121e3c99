#include <algorithm>

#include "solvers/count/kinds/ferrers/smallest.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "solvers/count/kinds/solve.hpp"
#include "solvers/count/kinds/symmetry/classes.hpp"
#include "solvers/count/matchings/count.hpp"
#include "solvers/count/square/square.hpp"

namespace bishops::kinds {
namespace {

Approach approach_for(const CountQuery& query) {
  Approach approach{.double_check = query.double_check};
  if (query.algorithm == Algorithm::general) approach.forced = Method::sweep;
  if (query.algorithm == Algorithm::exhaustive) approach.forced = Method::exhaustive;
  if (query.algorithm == Algorithm::tree) approach.forced = Method::tree;
  return approach;
}

/// Whether a bound rules out every placement of `size` bishops.
bool is_impossible_size(const Board& board, const KindSpec& kind, const mpz_class& size) {
  if (size > to_mpz(board.cell_count())) return true;
  if (!board.is_square()) return false;
  // A colour has n − 1 cells on different diagonals, of which a bishop dominates at most two. It
  // has at most 2n diagonals.
  const mpz_class n = to_mpz(board.sides()[0]);
  const int colors = board.color() ? 1 : 2;
  const bool dominates_all = kind.dominates && kind.components == Across::product;
  return (dominates_all && size < colors * (n / 2)) || (kind.sparse && size > colors * 2 * n);
}

/// The count, where a bound gives it.
std::optional<mpz_class> count_from_bounds(const Board& board, const CountQuery& query,
                                           const Job& job) {
  if (query.algorithm != Algorithm::automatic) return std::nullopt;
  const KindSpec& kind = spec(query.of);
  // Placed bishops that attack each other may be an error, at every size.
  if (query.k.rule == Size::Rule::exactly && board.bishops().empty() &&
      is_impossible_size(board, kind, to_mpz(query.k.value))) {
    return 0;
  }
  if (query.k.rule != Size::Rule::max || !kind.fills_from) return std::nullopt;
  // Each colour of a square board is one component, of at least n cells.
  if (board.is_square() && to_mpz(board.sides()[0]) >= to_mpz(*kind.fills_from)) return 1;
  const std::vector<Subboard> subboards = subboards_of(board, kind, job);
  return subboards.empty() || subboards.back().edges.size() >= *kind.fills_from ? 1 : 0;
}

/// The same count as one of non-attacking bishops on a square board, which has quicker methods.
std::optional<CountQuery> as_square_query(const Board& board, const CountQuery& query) {
  const bool applies = spec(query.of).largest_are_maximum && query.k.rule == Size::Rule::max &&
                       board.is_square() && query.algorithm == Algorithm::automatic &&
                       !query.double_check;
  if (!applies) return std::nullopt;
  return CountQuery{.k = Size::max(), .mod = query.mod, .up_to_symmetry = query.up_to_symmetry};
}

/// A size that no placement of a square board is below needs only the smallest placements.
Request request_on(const Board& board, const CountQuery& query, bool by_size) {
  constexpr int largest_side = 1'000'000;
  Request request = request_for(board, query, by_size);
  const SmallestForm* const form = request.kind->smallest;
  if (form == nullptr || query.k.rule != Size::Rule::exactly || !board.is_square() ||
      board.sides()[0] > largest_side || board.sides()[0] < Integer(2)) {
    return request;
  }
  const auto side = static_cast<std::uint32_t>(board.sides()[0].to_uint64().value_or(0));
  std::int64_t bound = 0;
  for (const Color color : {Color::black, Color::white}) {
    if (board.color().value_or(color) == color)
      bound += smallest_bound(square_shape(side, color), *form);
  }
  if (request.sizes.most <= bound) request.wanted = Request::Wanted::fewest;
  return request;
}

Tally tally_for(const Board& board, const CountQuery& query, bool by_size, const Job& job) {
  return (query.up_to_symmetry ? count_classes : solve)(board, request_on(board, query, by_size),
                                                        approach_for(query), job);
}

mpz_class count_placements(const Board& board, const CountQuery& query, const Job& job) {
  if (const std::optional<mpz_class> known = count_from_bounds(board, query, job)) {
    if (query.double_check) job.remark("double check: the count follows from a bound alone");
    return *known;
  }
  if (const std::optional<CountQuery> same = as_square_query(board, query)) {
    return to_mpz((same->up_to_symmetry ? matchings::count : square::count)(board, *same, job));
  }
  const Tally tally = tally_for(board, query, false, job);
  return tally.at(tally.least);
}

Integer reduced(mpz_class count, const CountQuery& query) {
  if (query.mod) keep_remainder(count, *query.mod);
  return to_integer(count);
}

}  // namespace

Integer count(const Board& board, const CountQuery& query, const Job& job) {
  return reduced(count_placements(board, query, job), query);
}

std::vector<Integer> count_by_size(const Board& board, const CountQuery& query, const Job& job) {
  Tally tally = tally_for(board, query, true, job);
  std::vector<Integer> counts(tally.least);
  for (mpz_class& count : tally.counts) counts.push_back(reduced(std::move(count), query));
  if (counts.empty()) counts.emplace_back();
  return counts;
}

std::optional<Integer> extreme_size(const Board& board, const CountQuery& query, const Job& job) {
  const Tally tally = solve(board, request_for(board, query, false), approach_for(query), job);
  return tally.counts.empty() ? std::nullopt : std::optional<Integer>(tally.least);
}

Estimate estimate(const Board& board, const CountQuery& query, bool by_size, const Job& job) {
  if (count_from_bounds(board, query, job)) return {"bounds"};
  if (const std::optional<CountQuery> same = as_square_query(board, query)) {
    return (same->up_to_symmetry ? matchings::estimate : square::estimate)(board, *same, false,
                                                                           job);
  }
  const Request request = request_on(board, query, by_size);
  if (query.up_to_symmetry) return classes_cost(board, request, approach_for(query), job);
  return Solution(board, request, approach_for(query), job).cost();
}

double count_bits(const Board& board, const CountQuery& query, const Job& job) {
  if (count_from_bounds(board, query, job)) return 1;
  const Request request = request_for(board, query, false);
  const auto largest = static_cast<double>(request.sizes.most);
  Extent whole{.cells = to_mpz(board.cell_count()).get_d()};
  if (board.is_square()) {
    whole.diagonals = (board.color() ? 2 : 4) * to_mpz(board.sides()[0]).get_d();
  } else {
    const DiagonalGraph graph = diagonal_graph(board, job);
    whole.diagonals = graph.diagonals();
    whole.loops = static_cast<double>(std::ranges::count_if(graph.edges, &Crossing::is_loop));
  }
  return whole.bits(*request.kind, largest);
}

}  // namespace bishops::kinds
