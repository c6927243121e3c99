// Give each occupied line one of q colours, and allow bishops only where like colours cross. A
// placement with c components is then counted q^c times, so the connected ones are the coefficient
// of q. Columns in b classes take colours in q(q − 1)…(q − b + 1) ways, whose coefficient of q is
// (−1)^(b−1) (b − 1)!. The state is the classes' sizes, and a row leaves it as it is.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "solvers/count/kinds/ferrers/scans.hpp"

namespace bishops::kinds {
namespace {

/// Numbers the partitions of each integer from 0, in ascending lexicographic order.
class Partitions {
 public:
  using Parts = std::vector<std::uint32_t>;  ///< descending

  explicit Partitions(std::size_t largest)
      : bounded_(largest + 1, std::vector<std::size_t>(largest + 1)) {
    std::ranges::fill(bounded_[0], 1);
    for (std::size_t sum = 1; sum <= largest; ++sum) {
      for (std::size_t part = 1; part <= largest; ++part) {
        bounded_[sum][part] = bounded_[sum][part - 1];
        if (part <= sum) bounded_[sum][part] += bounded_[sum - part][part];
      }
    }
  }

  std::size_t count(std::size_t sum) const { return bounded_[sum][sum]; }

  std::size_t rank(const Parts& parts, std::size_t sum) const {
    std::size_t before = 0;
    for (std::size_t i = 0; i < parts.size() && parts[i] > 1; sum -= parts[i++]) {
      before += bounded_[sum][parts[i] - 1];
    }
    return before;
  }

  /// Calls `visit(parts, value)` for each value that is not zero.
  template <typename Visit>
  static void for_each(std::size_t sum, Values& values, Visit visit) {
    Parts parts(sum, 1);
    for (mpz_class& value : values) {
      if (value != 0) visit(parts, value);
      if (parts.size() > 1) advance(parts);
    }
  }

 private:
  static void advance(Parts& parts) {
    std::size_t raised = parts.size() - 2;
    std::size_t freed = parts.back();
    while (raised > 0 && parts[raised - 1] == parts[raised]) freed += parts[raised--];
    ++parts[raised];
    parts.resize(raised + 1);
    parts.resize(raised + freed, 1);
  }

  /// The partitions of a sum whose parts are at most a bound.
  std::vector<std::vector<std::size_t>> bounded_;
};

class ColoringScan {
 public:
  ColoringScan(bool dominates, std::size_t columns, Packing& packing, const Job& job)
      : dominates_(dominates), partitions_(columns), packing_(packing), pace_(job) {}

  void add_column() {
    const std::size_t columns = late_.size() - 1;
    late_.emplace_back(partitions_.count(columns + 1));
    for (std::size_t occupied = columns + 1; occupied-- > 0;) {
      color_column(occupied, late_[occupied], late_[occupied + 1]);
    }
    Values next(partitions_.count(columns + 1));
    color_column(columns, early_, next);
    for (std::size_t i = 0; i < early_.size(); ++i) late_[columns][i] += early_[i];
    early_ = std::move(next);
  }

  void add_row() {
    weigh_row(late_.size() - 1, early_, 1);
    for (std::size_t occupied = 0; occupied < late_.size(); ++occupied) {
      weigh_row(occupied, late_[occupied], dominates_ ? 0 : 1);
    }
  }

  mpz_class result() const {
    // Without a bishop, the scan has counted each column alone, and no line at all. Of those only
    // the column of a board that has no other passes for dominating.
    mpz_class sum = -to_mpz(dominates_ ? (late_.size() == 2 ? 1 : 0) : late_.size());
    for (const mpz_class& value : early_) sum += value;
    for (const Values& values : late_) {
      for (const mpz_class& value : values) sum += value;
    }
    return sum;
  }

  auto fields() { return std::tie(early_, late_); }

 private:
  /// The new column joins a class or starts one.
  void color_column(std::size_t occupied, Values& from, Values& to) {
    Partitions::for_each(occupied, from, [&](Partitions::Parts& parts, const mpz_class& value) {
      const std::size_t classes = parts.size();
      // A last part of 1 adds nothing to the rank.
      mpz_class& started = to[partitions_.rank(parts, occupied + 1)];
      if (classes == 0) started += value;
      subtract_product(started, value, classes);
      for (std::size_t first = 0, end = 0; first < classes; first = end) {
        while (end < classes && parts[end] == parts[first]) ++end;
        ++parts[first];
        add_product(to[partitions_.rank(parts, occupied + 1)], value, end - first);
        --parts[first];
      }
      spend_on(pace_, value, 8);
    });
  }

  /// The row has bishops on the columns of one class, or stays empty in `empty_ways` ways.
  void weigh_row(std::size_t occupied, Values& values, unsigned empty_ways) {
    mpz_class weight;
    Partitions::for_each(occupied, values, [&](const Partitions::Parts& parts, mpz_class& value) {
      weight = empty_ways;
      weight -= parts.size();
      for (std::size_t first = 0, end = 0; first < parts.size(); first = end) {
        while (end < parts.size() && parts[end] == parts[first]) ++end;
        add_product(weight, packing_.y_power(parts[first]), end - first);
      }
      value *= weight;
      packing_.reduce(value);
      spend_on(pace_, value, 16);
    });
  }

  bool dominates_;
  Partitions partitions_;
  Packing& packing_;
  Pace pace_;
  Values early_{1};
  ValueTable late_{Values{0}};  ///< by the number of occupied columns
};

template <bool dominates>
mpz_class scan_connected_by_coloring(const Ferrers& shape, Packing& packing, const Job& job) {
  ColoringScan scan(dominates, static_cast<std::size_t>(size_of(shape).columns), packing, job);
  for_each_line(
      dominates ? "coloring scan" : "coloring scan of all sets", shape, packing, scan, job,
      [&](const Line&) { scan.add_column(); }, [&](const Line&, std::size_t) { scan.add_row(); });
  return scan.result();
}

ScanWork coloring_work(const FerrersSize& size) {
  ScanWork work = partition_work(size);
  work.sums *= 12;  // a visit touches each distinct part, for a column and for a row
  return work;
}

}  // namespace

ScanWork partition_work(const FerrersSize& size) {
  // About the partitions of all integers up to n, after Hardy and Ramanujan. The clamp keeps the
  // figure finite.
  const double n = std::clamp(size.columns, 1.0, 1e4);
  const double states = std::exp(std::numbers::pi * std::sqrt(2 * n / 3)) / (8 * std::sqrt(n));
  // The last few rows of a square board do most of the work, but a long board has many such.
  const double visits = states * (std::sqrt(size.columns) + (size.rows - size.columns));
  return {visits, visits, states};
}

constinit const ScanMethod connected_dominating_coloring_scan{scan_connected_by_coloring<true>,
                                                              coloring_work};
constinit const ScanMethod connected_coloring_scan{scan_connected_by_coloring<false>,
                                                   coloring_work};

}  // namespace bishops::kinds
