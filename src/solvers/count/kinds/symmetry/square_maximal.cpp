// A fixed placement is a maximal matching of the graph of orbits. No bishop may attack its own
// image, which settles two cases at once. A reflection in a long diagonal allows one bishop, on
// that line, and from side 4 on that is too few. The half turn allows none on a long diagonal but
// at the centre of the board, so it leaves the corners of an even board bare.
//
// On an odd board the half turn pairs the other diagonals. The pairs of one colour form a
// staircase, and cross in two orbits of cells each. A reflection in a middle line folds a colour's
// Ferrers board along its diagonal, and a quarter turn folds that staircase.
#include "solvers/count/kinds/symmetry/square_maximal.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "solvers/count/kinds/combine.hpp"
#include "solvers/count/kinds/ferrers/ferrers.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/ferrers/smallest.hpp"

namespace bishops::kinds {
namespace {

Ferrers staircase(std::uint32_t steps) {
  Ferrers shape(2 * std::size_t{steps});
  for (std::size_t i = 1; i < shape.size(); i += 2) shape[i].is_row = true;
  return shape;
}

class FixedMaximal {
 public:
  FixedMaximal(std::uint32_t side, const Request& request, const Job& job)
      : side_(side), request_(request), job_(job) {}

  /// One colour decides the other.
  Tally on_even_board() const { return stretched(in_pairs(square_shape(side_, Color::black)), 2); }

  Tally by_half_turn(Color color) const {
    const Ferrers shape = staircase(steps(color));
    if (is_total()) {
      Packing packing = Packing::total_at_two(request_.mod);
      return {0, packing.unpack(maximal_scan.run(shape, packing, job_), job_)};
    }
    Tally pairs = in_pairs(shape);
    for (std::size_t i = 0; i < pairs.counts.size(); ++i) pairs.counts[i] <<= pairs.least + i;
    return with_center(stretched(std::move(pairs), 2), color);
  }

  Tally by_reflection(Color color) const {
    Tally tally = folded(square_shape(side_, color), 1, true);
    return is_total() ? summed(tally) : tally;
  }

  Tally by_quarter_turn(Color color) const {
    Tally tally = folded(staircase(steps(color)), 2, false);
    return is_total() ? summed(tally) : with_center(stretched(std::move(tally), 2), color);
  }

 private:
  bool is_total() const { return request_.wanted == Request::Wanted::total; }
  std::uint32_t steps(Color color) const { return side_ / 2 - (color == Color::black ? 1 : 0); }

  static Tally with_center(Tally tally, Color color) {
    tally.least += color == Color::black ? 1 : 0;
    return tally;
  }

  static Tally summed(const Tally& tally) {
    return {0, {std::accumulate(tally.counts.begin(), tally.counts.end(), mpz_class())}};
  }

  /// The maximal placements, where each bishop stands for two.
  Tally in_pairs(const Ferrers& shape) const {
    if (request_.wanted == Request::Wanted::fewest) {
      Tally smallest = count_smallest(shape, smallest_maximal, job_);
      if (!smallest.counts.empty()) return smallest;
    }
    return count_by_scan(shape, in_copies(request_, 2), Method::first_scan, job_);
  }

  /// The shape is its own transpose. Each of the long lines, those of its Durfee square, crosses
  /// its own image, and so must be occupied; then all cells are covered. Some take a bishop on a
  /// short line. The others pair up, or with `may_be_single` stand where they cross their images.
  /// A bishop off that diagonal has its image, and a choice of `orbits` cells.
  Tally folded(const Ferrers& shape, std::uint64_t orbits, bool may_be_single) const {
    const bool reduces =
        request_.mod && (is_total() || request_.wanted == Request::Wanted::by_size);
    const auto reduce = [&](mpz_class& value) {
      if (reduces) keep_remainder(value, *request_.mod);
    };
    Pace pace(job_);
    // The first half of the order has the long columns and the short rows.
    Values on_short_lines{1};
    std::size_t long_lines = 0;
    for (const Line& line : std::span(shape).first(shape.size() / 2)) {
      long_lines += line.is_row ? 0 : 1;
      if (!line.is_row) continue;
      if (on_short_lines.size() <= long_lines) on_short_lines.emplace_back();
      for (std::size_t taken = on_short_lines.size() - 1; taken > 0; --taken) {
        add_product(on_short_lines[taken], on_short_lines[taken - 1],
                    orbits * (long_lines - taken + 1));
        reduce(on_short_lines[taken]);
        spend_on(pace, on_short_lines[taken]);
      }
    }
    Values among_themselves{1, may_be_single ? 1 : 0};
    for (std::size_t lines = 2; lines <= long_lines; ++lines) {
      mpz_class ways = may_be_single ? among_themselves.back() : 0;
      add_product(ways, among_themselves[lines - 2], orbits * (lines - 1));
      reduce(among_themselves.emplace_back(std::move(ways)));
    }
    for (std::size_t taken = 0; taken < on_short_lines.size(); ++taken) {
      on_short_lines[taken] *= among_themselves[long_lines - taken];
    }
    return trimmed({static_cast<std::int64_t>(long_lines), std::move(on_short_lines)}, {});
  }

  std::uint32_t side_;
  const Request& request_;
  const Job& job_;
};

}  // namespace

Tally maximal_fixed_on_square(const Board& board, const Symmetry& symmetry, const Request& request,
                              const Job& job) {
  const auto side = static_cast<std::uint32_t>(board.sides()[0].to_uint64().value_or(0));
  const FixedMaximal fixed(side, request, job);
  const bool swaps_axes = symmetry.from[0] != 0;
  const bool swaps_slopes = symmetry.reversed[0] != symmetry.reversed[1];
  if (swaps_axes && !swaps_slopes) return {};
  if (side % 2 == 0) return swaps_slopes && !swaps_axes ? fixed.on_even_board() : Tally{};
  std::vector<TallyPower> colors;
  for (const Color color : {Color::black, Color::white}) {
    if (board.color().value_or(color) != color) continue;
    colors.push_back({!swaps_slopes ? fixed.by_half_turn(color)
                      : swaps_axes  ? fixed.by_quarter_turn(color)
                                    : fixed.by_reflection(color)});
  }
  return combine(std::move(colors), request, job);
}

}  // namespace bishops::kinds
