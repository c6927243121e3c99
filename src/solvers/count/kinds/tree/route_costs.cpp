// The estimates of routes.hpp.
#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "solvers/count/kinds/tree/label_join.hpp"
#include "solvers/count/kinds/tree/partition_join.hpp"
#include "solvers/count/kinds/tree/routes.hpp"
#include "support/estimate.hpp"

namespace bishops::kinds {
namespace {

// Round figures from 60×60 and 100×100 boards with 30% and 38% random walls, on a Zen 5.
constexpr double seconds_per_join = 600e-9;  // laying it out, and its share of the leaves
constexpr double seconds_per_partition_pair = 40e-9;
constexpr double seconds_per_word_product = 1.6e-9;  // with its reduction
constexpr double seconds_per_limb_product = 0.4e-9;
constexpr double seconds_per_price = 3e-9;
constexpr double seconds_per_integer_product = 10e-9;
constexpr double seconds_per_new_integer = 30e-9;
// On such boards a total has about this many bits for each cell, and the count at an extreme size
// far fewer.
constexpr double bits_per_cell = 0.9;
constexpr double bits_per_cell_of_stars = 0.4;  // for kinds with private diagonals
constexpr double bits_per_cell_at_extreme = 0.15;
// At an extreme size, most pairs of entries are too dear to be multiplied.
constexpr double share_of_ties = 0.3;

// More lanes save little, and push the tables out of the cache. Partitions are dear to find.
constexpr std::size_t max_label_lanes = 16;
constexpr std::size_t max_partition_lanes = 256;
constexpr double bytes_per_partition = 48;  // with its hash slots, in vectors that double

/// The cost of entries in one arithmetic, given the cells of their parts.
struct EntryCost {
  std::function<double(double first, double second)> product_seconds;
  std::function<double(double cells)> bytes;
  double seconds_each = 0;
};

Growth growth_of(const LabelModel* labels) {
  return labels != nullptr ? label_growth(*labels) : partition_growth();
}

Estimate pass_cost(const Contraction& contraction, const LabelModel* labels,
                   const EntryCost& entry) {
  const Growth growth = growth_of(labels);
  const double pair_seconds = labels != nullptr ? 0 : seconds_per_partition_pair;
  double seconds = 0;
  double peak = 0;
  double held = 0;
  const auto allocate = [&](const Part& part) {
    const double entries = growth.entries_of(part.scope.size());
    // A partition's values are in a vector that doubles.
    const double own = entry.bytes(part.cells);
    const double bytes = entries * (labels != nullptr ? own : 2 * own + bytes_per_partition);
    seconds += entries * entry.seconds_each;
    if (part.scope.size() > growth.max_scope) seconds = std::numeric_limits<double>::infinity();
    peak = std::max(peak, held += bytes);
    return bytes;
  };
  fold(contraction, allocate,
       [&](const Part& part, const Part& first, double first_bytes, const Part& second,
           double second_bytes) {
         seconds += seconds_per_join +
                    growth.products(shape_of(first, second, part)) *
                        (pair_seconds + entry.product_seconds(first.cells, second.cells));
         const double bytes = allocate(part);
         held -= first_bytes + second_bytes;
         return bytes;
       });
  return {.seconds = seconds, .bytes = peak};
}

EntryCost word_cost(double lanes) {
  return {[=](double, double) { return lanes * seconds_per_word_product; },
          [=](double) { return 8 * lanes; }, lanes * seconds_per_word_product};
}

/// GMP's time for each word of the longer factor grows with the shorter one: in proportion, then
/// like a root under Toom's methods, and hardly at all under the FFT.
double integer_product_seconds(double first_words, double second_words) {
  const auto [shorter, longer] = std::minmax(first_words, second_words);
  const double passes = std::min({1 + shorter, 6 * std::sqrt(1 + shorter), 500.0});
  return seconds_per_integer_product + longer * passes * seconds_per_limb_product;
}

class RoutePlanner {
 public:
  RoutePlanner(const Subboard& subboard, const Contraction& contraction, const Request& request)
      : contraction_(contraction),
        request_(request),
        kind_(*request.kind),
        extent_(extent_of(subboard, kind_)),
        bits_(extent_.bits(kind_, extent_.cells)) {}

  RoutePlan cheapest() const {
    const auto words = [&](double cells) {
      return request_.mod ? 1 : bits_per_cell_at_extreme * cells / 64;
    };
    const EntryCost entry{[&](double first, double second) {
                            return seconds_per_price +
                                   share_of_ties *
                                       integer_product_seconds(words(first), words(second));
                          },
                          [&](double cells) { return 8 + bytes_per_integer + 8 * words(cells); },
                          seconds_per_new_integer};
    return {Route::cheapest, pass_cost(contraction_, kind_.tree->positive, entry)};
  }

  RoutePlan packed() const {
    const Packing packing = packing_for_tree(extent_, request_);
    const double terms = first_terms(request_, extent_).value_or(1);
    const auto words = [&](double cells) {
      const double share = cells / extent_.cells;
      if (packing.is_total()) return request_.mod ? 1 : share * likely_bits() / 64;
      return packing.words() * std::min(1.0, share * likely_most() / terms);
    };
    const EntryCost entry{[&](double first, double second) {
                            return integer_product_seconds(words(first), words(second));
                          },
                          // A product is twice as long before it is cut.
                          [&](double cells) { return bytes_per_integer + 16 * words(cells); },
                          seconds_per_new_integer};
    return {Route::packed, pass_cost(contraction_, kind_.tree->for_sums(), entry)};
  }

  RoutePlan residues(unsigned max_workers, const Job& job) const {
    const bool is_total = request_.wanted == Request::Wanted::total;
    const double points =
        is_total ? 1 : std::max(1.0, likely_most() - share_of_fewest * extent_.likely_fewest);
    const double primes = works_in_modulus(extent_, request_)
                              ? 1
                              : std::ceil((is_total ? bits_ : likely_bits()) / 63);
    const LabelModel* const labels = kind_.tree->for_sums();
    // The cost of a pass is linear in its lanes.
    const Estimate bare = pass_cost(contraction_, labels, word_cost(0));
    const Estimate single = pass_cost(contraction_, labels, word_cost(1));
    if (!std::isfinite(single.seconds)) return {Route::residues, single};
    const double values = primes * points;
    double workers =
        single.seconds * values < min_shared_seconds ? 1 : std::min<double>(max_workers, values);
    double lanes = std::min<double>(labels != nullptr ? max_label_lanes : max_partition_lanes,
                                    std::ceil(values / workers));
    const auto bytes = [&] { return workers * (bare.bytes + lanes * (single.bytes - bare.bytes)); };
    // Half of the memory is left for the other colour.
    while (workers * lanes > 1 && !job.admits({.bytes = 2 * bytes()})) {
      double& reduced = lanes > 1 ? lanes : workers;
      reduced = std::floor(reduced / 2);
    }
    const double seconds =
        std::ceil(values / lanes) * bare.seconds + values * (single.seconds - bare.seconds);
    Estimate cost{.seconds = seconds / workers + values * points * seconds_per_word_product,
                  .bytes = bytes() + 24 * values};
    if (!is_total)
      cost = in_turn(cost, pass_cost(contraction_, kind_.tree->positive, word_cost(1)));
    return {Route::residues, cost, static_cast<std::size_t>(lanes), static_cast<unsigned>(workers)};
  }

 private:
  // On boards with walls, the smallest placement leaves about half of the diagonals empty.
  static constexpr double share_of_fewest = 0.5;
  // Shorter work is not worth a thread.
  static constexpr double min_shared_seconds = 5e-3;

  double likely_bits() const {
    return std::min(bits_, extent_.cells * (kind_.sparse ? bits_per_cell_of_stars : bits_per_cell));
  }

  /// Non-attacking bishops take two diagonals each, and stars about three for every two.
  double likely_most() const {
    if (!kind_.sparse) return extent_.cells;
    return extent_.diagonals * (kind_.independent ? 0.5 : 2.0 / 3);
  }

  const Contraction& contraction_;
  const Request& request_;
  const KindSpec& kind_;
  Extent extent_;
  double bits_;
};

bool is_extreme(const Request& request) {
  return request.wanted == Request::Wanted::fewest || request.wanted == Request::Wanted::most;
}

}  // namespace

Growth growth_for(const Request& request) {
  const TreeModel& model = *request.kind->tree;
  return growth_of(is_extreme(request) ? model.positive : model.for_sums());
}

std::vector<RoutePlan> plan_routes(const Subboard& subboard, const Contraction& contraction,
                                   const Request& request, unsigned max_workers, const Job& job) {
  const RoutePlanner planner(subboard, contraction, request);
  if (is_extreme(request)) return {planner.cheapest()};
  return {planner.residues(max_workers, job), planner.packed()};
}

}  // namespace bishops::kinds
