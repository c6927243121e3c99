#include "solvers/count/matchings/ryser/ryser.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "arithmetic/polynomial.hpp"
#include "solvers/count/matchings/count_bits.hpp"
#include "solvers/count/matchings/residue_runs.hpp"
#include "solvers/count/matchings/ryser/sieve.hpp"

namespace bishops::matchings {
namespace {

constexpr std::int64_t max_ryser_rows = 48;
/// Spare rows shift the sums away from the offsets, so with many of them a table is better.
constexpr std::int64_t max_spare_rows = 7;
constexpr double bits_of_first_ring = 128;
constexpr double bits_of_both_rings = 188;

// For each column. Fitted to the matrices of `scripts/bench permanents`.
constexpr double cycles_to_sift_a_term = 0.006;
constexpr double cycles_to_multiply_a_term = 0.8;
constexpr double cycles_to_fit_a_sample = 40;

/// The matchings of one size.
struct Permanent {
  PaddedMatrix matrix;
  int rings = 1;
  std::uint64_t seed = 0;
  double cycles = 0;

  double terms() const { return std::ldexp(matrix.spare_rows + 1, int(matrix.rows.size())); }
  std::size_t samples() const { return std::size_t(std::clamp(terms() / 16384, 256.0, 65536.0)); }
  mpz_class extensions() const {
    return factorial(to_mpz(matrix.spare_rows)) * factorial(to_mpz(matrix.spare_columns));
  }
};

double cycles_of(const Permanent& permanent) {
  constexpr std::size_t samples = 512;
  const PaddedMatrix& matrix = permanent.matrix;
  // The sample that chose the offsets would flatter them.
  const double nonzero =
      share_of_nonzero_terms(matrix, common_sums(matrix, samples, 0), samples, 1);
  return matrix.columns() *
         (cycles_to_fit_a_sample * static_cast<double>(permanent.samples() + 2 * samples) +
          permanent.rings * permanent.terms() *
              (cycles_to_sift_a_term + cycles_to_multiply_a_term * nonzero));
}

/// The number below 2^128 × the prime that is `sums[0]` modulo the one and `sums[1]` modulo the
/// other.
mpz_class from_rings(const std::array<mpz_class, 2>& sums, int rings) {
  mpz_class value;
  mpz_fdiv_r_2exp(value.get_mpz_t(), sums[0].get_mpz_t(), 128);
  if (rings == 1) return value;
  // Modulo the prime 2^61 is 1, so 2^55 is the inverse of 2^128.
  return value + (to_mpz(residue_of((sums[1] - value) << 55, RyserSieve::prime)) << 128);
}

/// Empty if some runs are left to other processes.
std::optional<mpz_class> evaluate(const Permanent& permanent, bool threaded, Progress& progress) {
  constexpr std::uint64_t blocks_a_report = 4096;
  constexpr std::uint64_t max_slices = 256;
  const PaddedMatrix& matrix = permanent.matrix;
  const MatrixRow offsets = common_sums(matrix, permanent.samples(), permanent.seed);
  const RyserSieve sieve(matrix, offsets);

  // A run takes one slice of the blocks, with one number of spare rows, in one ring. The spare
  // rows are equal, so only their number matters.
  const std::uint64_t step = std::min(blocks_a_report, sieve.blocks());
  const std::uint64_t slices = std::min(max_slices, sieve.blocks() / step);
  const std::uint64_t slice = sieve.blocks() / slices;
  const auto ring_of = [&](std::size_t run) { return run / slices % permanent.rings; };
  const auto spare_rows_of = [&](std::size_t run) { return int(run / slices / permanent.rings); };
  const std::size_t count = slices * permanent.rings * (matrix.spare_rows + 1);
  const Runs runs{count, permanent.cycles / static_cast<double>(count),
                  fingerprint_of(matrix.rows, matrix.spare_rows, offsets, permanent.rings, slices)};
  const std::vector<Residues> results = run_all(
      runs, RunSchedule(static_cast<double>(count), 0, progress.job()), threaded, progress,
      [&](std::size_t run, unsigned, bool, SavedWork&) {
        RyserSieve::Sums sums{};
        const std::uint64_t first = run % slices * slice;
        for (std::uint64_t block = first; block < first + slice; block += step) {
          sieve.add_terms(block, block + step, spare_rows_of(run),
                          static_cast<RyserSieve::Ring>(ring_of(run)), sums);
          progress.add(runs.cycles_each * static_cast<double>(step) / static_cast<double>(slice));
        }
        return Residues{std::uint64_t(sums[0]), std::uint64_t(sums[0] >> 64),
                        std::uint64_t(sums[1]), std::uint64_t(sums[1] >> 64)};
      });
  if (results.empty()) return std::nullopt;

  std::array<mpz_class, 2> sums;
  for (std::size_t run = 0; run < count; ++run) {
    const Residues& words = results[run];
    const mpz_class even_less_odd = wide_to_mpz(uint128{words[1]} << 64 | words[0]) -
                                    wide_to_mpz(uint128{words[3]} << 64 | words[2]);
    const int taken = spare_rows_of(run);
    const int sign = (matrix.columns() - taken) % 2 == 0 ? 1 : -1;
    sums[ring_of(run)] += sign * binomial_of(matrix.spare_rows, taken) * even_less_odd;
  }
  return from_rings(sums, permanent.rings) / permanent.extensions();
}

}  // namespace

Work ryser_work(const ClassGraph& graph, const Scope& scope, bool varied) {
  if (scope.measure.edge != 1 || graph.size() > 2 * RyserSieve::max_columns || has_loops(graph)) {
    return {};
  }
  const std::vector<std::uint8_t> sides = bipartition(graph);
  if (sides.empty()) return {};
  std::array<std::int64_t, 2> vertices{};
  for (ClassId id = 0; id < graph.size(); ++id) {
    if (degree(graph, id) > RyserSieve::max_column_sum - max_spare_rows) return {};
    vertices[sides[id]] += graph[id].size;
  }
  const int row_side = vertices[0] == vertices[1] ? int{varied} : int{vertices[1] < vertices[0]};
  const std::int64_t rows = vertices[row_side];
  const Window sizes = scope.window.within({0, rows});
  if (sizes.empty() || rows == 0 || rows > max_ryser_rows ||
      vertices[1 - row_side] - sizes.least > max_spare_rows) {
    return {};
  }

  const std::vector<MatrixRow> matrix = biadjacency_matrix(graph, sides, row_side);
  const double count_length = count_bits(graph, scope);
  std::vector<Permanent> permanents;
  double cycles = 0;
  for (std::int64_t size = sizes.least; size <= sizes.most; ++size) {
    Permanent permanent{.matrix = {matrix, static_cast<int>(size)}, .seed = varied ? 1U : 0U};
    const double bits = count_length + bit_length(permanent.extensions());
    if (bits >= bits_of_both_rings) return {};
    permanent.rings = bits < bits_of_first_ring ? 1 : 2;
    permanent.cycles = cycles_of(permanent);
    cycles += permanent.cycles;
    permanents.push_back(std::move(permanent));
  }
  const auto run = [permanents, least = sizes.least](bool threaded, Progress& progress) {
    Tally tally{least, {}};
    for (const Permanent& permanent : permanents) {
      if (auto count = evaluate(permanent, threaded, progress)) tally.counts.push_back(*count);
    }
    return tally.counts.size() == permanents.size() ? tally : Tally{};
  };
  return {.method = "Ryser's formula",
          .cycles = cycles,
          .bytes = 1e6,
          .shares_threads = cycles > 2 * cycles_for_threads,
          .run = run,
          .has_pieces = true};
}

}  // namespace bishops::matchings
