#include "solvers/count/kinds/request.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solvers/count/kinds/packing.hpp"

namespace bishops::kinds {

Request request_for(const Board& board, const CountQuery& query, bool by_size) {
  Request request{.kind = &spec(query.of), .mod = query.mod};
  switch (query.k.rule) {
    case Size::Rule::any:
      request.wanted = by_size ? Request::Wanted::by_size : Request::Wanted::total;
      break;
    case Size::Rule::min:
      request.wanted = Request::Wanted::fewest;
      if (query.algorithm == Algorithm::automatic && !query.double_check &&
          board.bishops().empty()) {
        request.kind = &spec(request.kind->same_smallest.value_or(query.of));
      }
      break;
    case Size::Rule::max:
      request.wanted = Request::Wanted::most;
      break;
    case Size::Rule::exactly:
      request.wanted = Request::Wanted::by_size;
      request.sizes.least = request.sizes.most = static_cast<std::int64_t>(std::min<std::uint64_t>(
          query.k.value.to_uint64().value_or(UINT64_MAX), Window::unbounded - 1));
      break;
  }
  return request;
}

Request in_copies(Request request, int copies) {
  if (request.sizes.most != Window::unbounded) request.sizes = {0, request.sizes.most / copies};
  return request;
}

double Extent::most(const KindSpec& kind) const {
  return kind.sparse ? std::min(cells, diagonals + loops) : cells;
}

double Extent::bits(const KindSpec& kind, double size) const {
  return choice_bits(cells, std::min(size, most(kind)));
}

Extent extent_of(const Subboard& subboard, const KindSpec& kind) {
  const auto diagonals = static_cast<double>(subboard.vertices());
  return {static_cast<double>(subboard.edges.size()), diagonals,
          static_cast<double>(subboard.placed_bishops()) + kind.bishops_per_diagonal * diagonals,
          static_cast<double>(std::ranges::count_if(subboard.edges, &Edge::is_loop))};
}

Terms first_terms(const Request& request, const Extent& extent) {
  const double most = extent.most(*request.kind);
  switch (request.wanted) {
    case Request::Wanted::total:
      break;
    case Request::Wanted::fewest:
      return std::min(std::ceil(extent.likely_fewest), most) + 1;
    case Request::Wanted::most:
      return most + 1;
    case Request::Wanted::by_size:
      return std::min(static_cast<double>(request.sizes.most), most) + 1;
  }
  return std::nullopt;
}

Tally answer_by_terms(const Request& request, const Extent& extent,
                      const std::function<Polynomial(Terms)>& method) {
  const Terms first = first_terms(request, extent);
  Tally tally = trimmed({0, method(first)}, {});
  if (!first || request.wanted == Request::Wanted::by_size) return tally;
  const double most = extent.most(*request.kind);
  for (double terms = *first; tally.counts.empty() && terms <= most;) {
    terms = std::min(2 * terms, most + 1);
    tally = trimmed({0, method(terms)}, {});
  }
  const bool is_most = request.wanted == Request::Wanted::most;
  const std::int64_t size = is_most ? tally.window().most : tally.least;
  return trimmed(std::move(tally), {size, size});
}

Tally answer_from_sizes(const Request& request, const Extent& extent,
                        const std::vector<std::uint64_t>& found) {
  return answer_by_terms(request, extent, [&](Terms terms) -> Polynomial {
    if (!terms) return {to_mpz(std::reduce(found.begin(), found.end()))};
    Polynomial counts(static_cast<std::size_t>(*terms));
    for (std::size_t size = 0; size < counts.size(); ++size) counts[size] = to_mpz(found[size]);
    return counts;
  });
}

}  // namespace bishops::kinds
