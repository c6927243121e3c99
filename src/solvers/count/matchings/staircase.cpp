#include "solvers/count/matchings/staircase.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "board/contour.hpp"
#include "solvers/count/matchings/complete.hpp"
#include "support/saved_work.hpp"

namespace bishops::matchings {
namespace {

constexpr std::string_view product_formula = "product formula";

/// The sizes among the first `done` rows from which the others can still reach the window.
Window live_sizes(const Window& window, std::int64_t done, std::int64_t rows) {
  return Window{0, done}.within(factor_window(window, rows - done));
}

double cycles_a_count(double bits) {
  return 25 + bits / 40;
}

// Goldman, Joichi and White: with rows b(1) ≤ … ≤ b(n), the product of the x + b(i) − i + 1 is the
// sum of count(k) × x(x − 1)…(x − n + k + 1). Taking in one factor at a time is to say that k − 1
// rooks on the shorter rows leave b − k + 1 cells of the next one free.
Tally multiply_out(const std::vector<std::int64_t>& lengths, const Window& window,
                   const std::optional<mpz_class>& modulus, double cycles_each,
                   ProgressBatch& progress) {
  Polynomial counts(window.most + 1);
  counts[0] = 1;
  for (std::int64_t done = 0; const std::int64_t length : lengths) {
    const Window live = live_sizes(window, ++done, std::ssize(lengths)).within({1, length});
    for (std::int64_t size = live.most; size >= live.least; --size) {
      add_product(counts[size], counts[size - 1], static_cast<std::uint64_t>(length - size + 1));
      if (modulus) counts[size] %= *modulus;
      progress.add(cycles_each);
    }
  }
  return trimmed({0, std::move(counts)}, window, modulus);
}

Work staircase_work(std::vector<std::int64_t> lengths, const Request& request) {
  const auto rows = std::ssize(lengths);
  const Window window = (request.by_size ? request.window : Window{}).within({0, rows});
  Work work{.method = product_formula, .cycles = 0};
  double steps = 1;
  double bits = 0;
  for (std::int64_t done = 0; const std::int64_t length : lengths) {
    const Window live = live_sizes(window, ++done, rows).within({1, length});
    const double all_rows = static_cast<double>(done) * static_cast<double>(length);
    bits = request.modulus ? 10 * bit_length(*request.modulus)
                           : std::min(bits + std::log2(static_cast<double>(length + 1)),
                                      static_cast<double>(window.most) * std::log2(all_rows + 1));
    steps += static_cast<double>(live.length());
    // The counts of one row have about half the bits of this bound on their sum.
    work.cycles += static_cast<double>(live.length()) * cycles_a_count(bits / 2);
  }
  work.bytes = static_cast<double>(window.most + 1) * (50 + bits / 8) + 8 * bits;
  work.run = [=, lengths = std::move(lengths), cycles = work.cycles](bool, Progress& progress) {
    if (window.empty()) return Tally{};
    remark_unsaved(progress.job(), product_formula, cycles / cycles_a_second);
    ProgressBatch batch(progress);
    Tally tally = multiply_out(lengths, window, request.modulus, cycles / steps, batch);
    if (request.by_size) return tally;
    return Tally{0, {std::accumulate(tally.counts.begin(), tally.counts.end(), mpz_class())}};
  };
  return work;
}

}  // namespace

std::optional<PlannedCount> plan_staircase(const Board& board, const Request& request) {
  Work work;
  if (is_complete_grid(board)) {
    const mpz_class rows = to_mpz(board.sides()[0]);
    const mpz_class columns = to_mpz(board.sides()[1]);
    work = CompleteBipartite{std::min(rows, columns), std::max(rows, columns), 1}.work(
        {request.window, request.by_size ? Measure{} : Measure{0, 0}, request.modulus});
  } else if (auto lengths = staircase_rows(board)) {
    work = staircase_work(std::move(*lengths), request);
  } else {
    return std::nullopt;
  }
  return PlannedCount{{std::string(work.method), work.cycles / cycles_a_second, work.bytes},
                      [=](const Job& job) {
                        Progress progress("counting", work.cycles + 1, job);
                        return trimmed(work.run(false, progress), request.window, request.modulus);
                      }};
}

}  // namespace bishops::matchings
