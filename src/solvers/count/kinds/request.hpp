// What is asked of each component, and what the methods share in answering it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "solvers/count/kinds/spec.hpp"
#include "solvers/count/kinds/subboard.hpp"
#include "solvers/count/tally.hpp"

namespace bishops::kinds {

/// The answer is a Tally. A total stands at size 0. Otherwise the tally is empty if there is no
/// placement, and its first and last sizes have one, even where their residues are 0.
struct Request {
  enum class Wanted { total, fewest, most, by_size };

  const KindSpec* kind = nullptr;
  Wanted wanted = Wanted::total;
  /// Wanted::by_size: the sizes of the whole board's placements. A component gives all of its own
  /// up to `sizes.most`.
  Window sizes;
  /// A method may reduce its counts by it.
  std::optional<std::uint64_t> mod;
};

/// It may name a kind that is cheaper to count and has the same answer.
Request request_for(const Board& board, const CountQuery& query, bool by_size);

/// What to ask of a part that the whole placement repeats so many times.
Request in_copies(Request request, int copies);

enum class Method { first_scan, second_scan, subsets, sweep, tree, exhaustive, smallest, filter };

/// One component's answer, ready to be computed. It refers to its Subboard and its Job.
struct Factor {
  Factor() = default;
  Factor(Method chosen, Estimate estimate, std::function<Tally()> task = {})
      : method(chosen), cost(std::move(estimate)), compute(std::move(task)) {}

  Method method = Method::sweep;
  Estimate cost;  ///< infinite seconds if there is nothing to compute with
  std::function<Tally()> compute;
  std::uint64_t copies = 1;
  unsigned workers = 1;  ///< the threads that it uses, and that its cost assumes
};

/// The size of a component, in floating point so that estimates can be made for any board.
struct Extent {
  double cells = 0;
  double diagonals = 0;
  double likely_fewest = 1;  ///< a guess at the size of the smallest placement
  double loops = 0;          ///< the cells at which a diagonal crosses itself

  /// No placement of the kind has more bishops.
  double most(const KindSpec& kind) const;
  /// A bound on the bits of each count of placements with up to `size` bishops, and of their sum.
  double bits(const KindSpec& kind, double size) const;
};

Extent extent_of(const Subboard& subboard, const KindSpec& kind);

/// How many coefficients, from x^0 on, a method is to compute; none means their total.
using Terms = std::optional<double>;

/// What `answer_by_terms` asks for first.
Terms first_terms(const Request& request, const Extent& extent);

/// Answers with a method that knows only totals and exact counts up to a size.
Tally answer_by_terms(const Request& request, const Extent& extent,
                      const std::function<Polynomial(Terms)>& method);

/// Answers from the number of placements of every size.
Tally answer_from_sizes(const Request& request, const Extent& extent,
                        const std::vector<std::uint64_t>& found);

}  // namespace bishops::kinds
