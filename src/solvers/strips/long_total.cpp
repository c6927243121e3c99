#include "solvers/strips/long_total.hpp"

#include <algorithm>
#include <cmath>

#include "board/diagonal_graph.hpp"
#include "solvers/count/double_check.hpp"
#include "solvers/strips/lane_series.hpp"
#include "support/estimate.hpp"
#include "support/saved_work.hpp"

namespace bishops::strips {
namespace {

/// How one part's total is found.
class PartTotal {
 public:
  PartTotal(LaneSeries series, const Part& part, const CountQuery& query, const Job& job)
      : series_(std::move(series)),
        periods_(series_.matrix().periods(part.length)),
        copies_(part.copies),
        mod_(query.mod) {
    const Estimate by_prime = series_.cost_modulo_prime();
    estimate_ = series_.cost(job);
    modulo_prime_ =
        mod_ && !query.double_check && is_prime(*mod_) && by_prime.seconds < estimate_.seconds;
    if (modulo_prime_) estimate_ = by_prime;
    estimate_ = in_turn(estimate_, cost_of_term(part));
    if (query.double_check) estimate_.seconds *= 2;
  }

  const Estimate& estimate() const { return estimate_; }

  PartCount run(bool double_check, const Job& job) const {
    if (modulo_prime_) {
      return {to_mpz(series_.term_modulo_prime(periods_, Modulus(*mod_), job)), copies_};
    }
    const RationalSeries found = series_.find(job);
    mpz_class total = term(found, periods_, job);
    if (double_check && total != term(shifted(found), periods_ - 1, job)) {
      throw_failed_check("two ways to a term of a recurrence disagree");
    }
    return {std::move(total), copies_};
  }

 private:
  Estimate cost_of_term(const Part& part) const {
    // Fitted to strips of 4 to 8 rows on a Zen 5.
    constexpr double seconds_a_bit = 15e-9;
    constexpr double seconds_a_residue = 400e-9;
    const double order = std::max(series_.likely_order(), 4.0);
    if (mod_) {
      const auto halvings = static_cast<double>(mpz_sizeinbase(periods_.get_mpz_t(), 2));
      return {.seconds = halvings * (order + 20) * seconds_a_residue};
    }
    const double bits = fits_signed_word(periods_)
                            ? periods_.get_d() * static_cast<double>(part.lane.rows) * bits_a_cell
                            : INFINITY;
    return {.seconds = order * bits * seconds_a_bit, .bytes = 4 * order * bits};
  }

  /// Without its first term, so that every halving meets other numbers.
  static RationalSeries shifted(RationalSeries series) {
    Polynomial& numerator = series.numerator;
    numerator.resize(std::max(numerator.size(), series.denominator.size()));
    for (std::size_t i = 1; i < series.denominator.size(); ++i) {
      numerator[i] -= numerator[0] * series.denominator[i];
    }
    numerator.erase(numerator.begin());
    return series;
  }

  mpz_class term(const RationalSeries& series, const mpz_class& index, const Job& job) const {
    if (!mod_) return term_of(series, index, job);
    const Modulus modulus(*mod_);
    const auto residues = [&](const Polynomial& coefficients) {
      ResiduePolynomial result;
      for (const mpz_class& value : coefficients) result.push_back(modulus.reduce_big(value));
      return result;
    };
    return to_mpz(
        term_of(residues(series.numerator), residues(series.denominator), index, modulus, job));
  }

  LaneSeries series_;
  mpz_class periods_;
  std::uint64_t copies_;
  std::optional<std::uint64_t> mod_;
  bool modulo_prime_ = false;
  Estimate estimate_;
};

/// The other way, whose own estimate may take long, since it needs the graph of a long board.
class Rival {
 public:
  Rival(const StripBoard& strip, const CountQuery& query, const std::function<Estimate()>& estimate,
        const Job& job)
      : estimate_(estimate), job_(job) {
    constexpr double seconds_to_plan_a_cell = 2e-6;
    const double cells = strip.length.get_d() * static_cast<double>(strip.rows);
    const bool needs_graph = strip.is_ring() || !kinds::is_plain_matching(query.of) || !query.mod;
    if (needs_graph && cells <= max_stored_cells) least_ = cells * seconds_to_plan_a_cell;
  }

  /// What it costs at least, as far as that can be told at once.
  double known_seconds() {
    constexpr double quick = 0.05;
    return least_ > quick ? least_ : least_ + seconds();
  }
  bool is_slower_than(double other) { return other < least_ || other < least_ + seconds(); }
  /// Infinite if it is out of reach.
  double seconds() { return job_.admits(cost()) ? cost().seconds : INFINITY; }
  const Estimate& cost() { return cost_ ? *cost_ : cost_.emplace(estimate_()); }

 private:
  const std::function<Estimate()>& estimate_;
  const Job& job_;
  double least_ = 0;
  std::optional<Estimate> cost_;
};

/// The recurrence takes more periods than it has states, at many times the strip table's cost each.
bool may_repay(const StripBoard& strip, const CountQuery& query) {
  constexpr int shortest = 2000;
  constexpr int lag_behind_strip_table = 50;
  const bool has_strip_table = !strip.is_ring() && kinds::is_plain_matching(query.of);
  const int columns_a_state = has_strip_table && query.mod ? lag_behind_strip_table : 4;
  return strip.length >= shortest && strip.length >= mpz_class(columns_a_state) << strip.rows;
}

}  // namespace

std::optional<LongTotal> plan_long_total(const Board& board, const CountQuery& query,
                                         const std::function<Estimate()>& usual, const Job& job) {
  if (query.k.rule != Size::Rule::any || query.up_to_symmetry ||
      query.algorithm != Algorithm::automatic) {
    return std::nullopt;
  }
  const std::optional<StripBoard> strip = as_strip(board);
  if (!strip || !may_repay(*strip, query)) return std::nullopt;
  Rival rival(*strip, query, usual, job);
  // The other way has a second method to check it.
  if (query.double_check && std::isfinite(rival.seconds())) return std::nullopt;

  // A refusal has to come within two seconds.
  constexpr double max_seconds_to_plan = 0.8;
  const std::vector<Part> parts = strip->parts();
  const double budget =
      std::min(max_seconds_to_plan, rival.known_seconds() / 4) / (2.0 * parts.size());
  TransferMatrices matrices(query.of);
  std::vector<PartTotal> totals;
  Estimate estimate;
  for (const Part& part : parts) {
    auto matrix = matrices.of(part.lane, budget / seconds_to_build_a_state, job);
    if (!matrix) {
      if (board.cell_count() <= max_stored_cells) return std::nullopt;
      estimate = {"recurrence", INFINITY};
      break;
    }
    totals.emplace_back(LaneSeries(std::move(matrix), budget, job), part, query, job);
    estimate = in_turn(std::move(estimate), totals.back().estimate());
  }
  // If both are out of reach, the nearer one gives the refusal.
  const bool better = job.admits(estimate)
                          ? rival.is_slower_than(estimate.seconds)
                          : std::isinf(rival.seconds()) && estimate.seconds <= rival.cost().seconds;
  if (!better) return std::nullopt;
  return LongTotal{estimate, [totals = std::move(totals), query, estimate](const Job& running) {
                     running.admit(estimate, "counting on this strip",
                                   query.mod ? "a narrower one may be within reach"
                                             : "its residue with --mod may be within reach");
                     remark_unsaved(running, estimate.method, estimate.seconds);
                     std::vector<PartCount> counts;
                     counts.reserve(totals.size());
                     for (const PartTotal& total : totals) {
                       counts.push_back(total.run(query.double_check, running));
                     }
                     mpz_class whole = total_of_parts(query.of, counts);
                     if (query.mod) keep_remainder(whole, *query.mod);
                     if (query.double_check) {
                       report_double_check(estimate.method, estimate.method, running,
                                           "from a later start");
                     }
                     return to_integer(whole);
                   }};
}

}  // namespace bishops::strips
