// A placement dominates if there is a cut in the order of the lines with every column before it
// occupied, and every row after it. The cuts that serve one placement are consecutive. So it is
// counted once by the sum over the cuts, minus the sum over the pairs of neighbouring cuts. Each
// term asks for some lines to be occupied, of which every column crosses every row; and so few
// bishops leave little choice in how they do it.
#include "solvers/count/kinds/ferrers/smallest.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "solvers/count/kinds/packing.hpp"

namespace bishops::kinds {

/// The lines of one slope, of which the first are to be occupied.
struct Slant {
  std::span<const std::int64_t> lengths;  ///< descending
  std::int64_t required = 0;
};

struct RequiredLines {
  Slant columns;
  Slant rows;
};

namespace {

/// Calls `visit(columns, rows, sign)` for each term of the sum.
template <typename Visit>
void for_each_cut(const Ferrers& shape, Visit visit) {
  std::int64_t columns = 0;
  std::int64_t rows = std::ranges::count(shape, true, &Line::is_row);
  visit(columns, rows, 1);
  for (const Line& line : shape) {
    columns += line.is_row ? 0 : 1;
    visit(columns, rows, -1);
    rows -= line.is_row ? 1 : 0;
    visit(columns, rows, 1);
  }
}

std::vector<std::int64_t> column_lengths(const Ferrers& shape) {
  std::vector<std::int64_t> lengths;
  std::int64_t rows = std::ranges::count(shape, true, &Line::is_row);
  for (const Line& line : shape) {
    if (!line.is_row) lengths.push_back(rows);
    rows -= line.is_row ? 1 : 0;
  }
  return lengths;
}

std::int64_t larger_side(std::int64_t columns, std::int64_t rows) {
  return std::max(columns, rows);
}

/// Each line of the larger side holds one bishop. Inclusion and exclusion bars lines of the other.
template <bool independent>
mpz_class count_one_a_line(const RequiredLines& lines, std::int64_t /*size*/, Pace& pace) {
  const auto [few, many] =
      std::minmax(lines.rows, lines.columns,
                  [](const Slant& a, const Slant& b) { return a.required < b.required; });
  mpz_class sum;
  for (std::int64_t barred = 0; barred <= few.required; ++barred) {
    mpz_class ways = binomial_of(to_mpz(few.required), barred);
    for (std::int64_t placed = 0; placed < many.required; ++placed) {
      const std::int64_t cells = many.lengths[many.required - 1 - placed] - barred;
      ways *= static_cast<int>(independent ? cells - placed : cells);
    }
    spend_on(pace, ways, many.required);
    sum += barred % 2 == 0 ? ways : mpz_class(-ways);
  }
  return sum;
}

/// The spanning trees of a complete bipartite graph.
mpz_class spanning_trees(std::int64_t columns, std::int64_t rows) {
  return power_of(to_mpz(columns), rows - 1) * power_of(to_mpz(rows), columns - 1);
}

/// Lines of one slope alone need a line of the other to connect them.
std::int64_t tree_edges(std::int64_t columns, std::int64_t rows) {
  return std::max<std::int64_t>(columns, 1) + std::max<std::int64_t>(rows, 1) - 1;
}

mpz_class count_trees(const RequiredLines& lines, std::int64_t size, Pace& pace) {
  const auto [columns, rows] = lines;
  if (columns.required == 0) return to_mpz(std::ranges::count(columns.lengths, size));
  if (rows.required == 0) return to_mpz(std::ranges::count(rows.lengths, size));
  mpz_class trees = spanning_trees(columns.required, rows.required);
  spend_on(pace, trees, 100);
  return trees;
}

/// In a total dominating placement, e bishops that attack one another occupy at most e + 1 lines,
/// and e is at least 2.
std::int64_t two_for_three(std::int64_t columns, std::int64_t rows) {
  return (2 * (columns + rows) + 2) / 3;
}

/// The ways to occupy the lines, three at a time, by pairs of bishops.
mpz_class pairs_on(std::int64_t columns, std::int64_t rows) {
  const std::int64_t on_rows = 2 * columns - rows;
  const std::int64_t on_columns = 2 * rows - columns;
  if (on_rows < 0 || on_columns < 0) return 0;
  const auto factorial = [](std::int64_t n) { return mpz_class::factorial(static_cast<int>(n)); };
  return (factorial(columns) / factorial(on_rows / 3) *
          (factorial(rows) / factorial(on_columns / 3))) >>
         (columns + rows) / 3;
}

/// The ways to put a tree on `size` of the lines, and `rest(columns, rows)` on the others.
template <typename Rest>
mpz_class with_tree_on(int size, std::int64_t columns, std::int64_t rows, Rest rest) {
  mpz_class sum;
  for (int across = 1; across < size; ++across) {
    const int down = size - across;
    if (across > columns || down > rows) continue;
    sum += binomial_of(to_mpz(columns), across) * binomial_of(to_mpz(rows), down) *
           spanning_trees(across, down) * rest(columns - across, rows - down);
  }
  return sum;
}

/// The ways in which one pair of bishops occupies a line of `own` that is not required.
mpz_class with_spare_line(const Slant& own, const Slant& other) {
  mpz_class as_leaf;
  mpz_class as_middle;
  for (const std::int64_t length : own.lengths.subspan(own.required)) {
    const std::int64_t crossed = std::min(length, other.required);
    as_leaf += to_mpz(crossed * own.required);
    as_middle += to_mpz(crossed * (crossed - 1) / 2);
  }
  return as_leaf * pairs_on(own.required - 1, other.required - 1) +
         as_middle * pairs_on(own.required, other.required - 2);
}

/// Three times the bishops, less twice the required lines, is the sum of what each group of bishops
/// wastes. A pair wastes nothing, and a tree of three bishops 1. A tree of four wastes 2, and so
/// does a pair with a line that is not required. Any other group wastes more.
mpz_class count_pairs(const RequiredLines& lines, std::int64_t size, Pace& pace) {
  const std::int64_t columns = lines.columns.required;
  const std::int64_t rows = lines.rows.required;
  const auto wasting_one = [](std::int64_t across, std::int64_t down) {
    return with_tree_on(4, across, down, pairs_on);
  };
  pace.spend(1000 * size);
  const std::int64_t waste = 3 * size - 2 * (columns + rows);
  if (waste == 0) return pairs_on(columns, rows);
  if (waste == 1) return wasting_one(columns, rows);
  return with_tree_on(5, columns, rows, pairs_on) +
         with_tree_on(4, columns, rows, wasting_one) / 2 +
         with_spare_line(lines.columns, lines.rows) + with_spare_line(lines.rows, lines.columns);
}

}  // namespace

constinit const SmallestForm smallest_dominating{larger_side, count_one_a_line<false>, 1};
constinit const SmallestForm smallest_maximal{larger_side, count_one_a_line<true>, 1};
constinit const SmallestForm smallest_total_dominating{two_for_three, count_pairs, 1};
constinit const SmallestForm smallest_connected_dominating{tree_edges, count_trees, 0.02};

std::int64_t smallest_bound(const Ferrers& shape, const SmallestForm& form) {
  std::int64_t least = Window::unbounded;
  for_each_cut(shape, [&](std::int64_t columns, std::int64_t rows, int /*sign*/) {
    least = std::min(least, form.bound(columns, rows));
  });
  return least;
}

Tally count_smallest(const Ferrers& shape, const SmallestForm& form, const Job& job) {
  const std::int64_t size = smallest_bound(shape, form);
  const std::vector<std::int64_t> down = column_lengths(shape);
  const std::vector<std::int64_t> across = column_lengths(transposed(shape));
  mpz_class sum;
  Pace pace(job);
  for_each_cut(shape, [&](std::int64_t columns, std::int64_t rows, int sign) {
    if (form.bound(columns, rows) > size) return;
    sum += sign * form.count({{down, columns}, {across, rows}}, size, pace);
  });
  return trimmed({size, {sum}}, {});
}

Estimate smallest_cost(const FerrersSize& size, const SmallestForm& form) {
  const Packing answer = Packing::total(size.columns * std::log2(size.rows + 1) / 2, std::nullopt);
  // A board far from square has many cuts with the same bound.
  const double cuts = 1 + size.rows - size.columns;
  return {.seconds = form.passes * cuts * size.columns * size.columns * answer.sum_seconds(),
          .bytes = 20 * answer.bytes() + 32 * (size.rows + size.columns)};
}

}  // namespace bishops::kinds
