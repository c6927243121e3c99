// A minimal dominating placement is a forest of stars, in which each leaf of a star of two or more
// bishops crosses an empty line. So a column can be such a leaf only before the last empty row,
// and a row only after the first empty column. That splits the early stage in two:
//
//   stage    ends at                  an occupied row takes
//   first    the last empty row       one or more waiting columns, which become its leaves
//   middle   the first empty column   the same, or one column that came too late to be a leaf
//   late     the end                  two or more leaves, or it is itself a leaf of a hub column
//
// A column with a single bishop counts as a hub in the late stage, so a lone bishop is met once.
//
// An irredundant placement need not dominate, so its last empty row may come after its first empty
// column. An `overlap` then takes the place of the middle stage. Its occupied rows are as in the
// late stage, and its columns may still be leaves.
#include <utility>

#include "solvers/count/kinds/ferrers/scans.hpp"

namespace bishops::kinds {
namespace {

class StarScan {
 public:
  StarScan(bool dominates, Packing& packing, const Job& job)
      : dominates_(dominates), packing_(packing), pace_(job) {}

  void add_column() {
    // In the late stage a column is a hub, whether or not a row comes to it.
    for (Values& hubs : late_) hubs.emplace(hubs.begin());
    pass_first_empty_column(middle_, late_);
    if (!dominates_) add_overlap_column();
    for (Values& singles : middle_) singles.emplace(singles.begin());
    first_.emplace(first_.begin());
  }

  void add_row() {
    add_late_row(late_);
    const ValueTable with_empty_row = overlap_;
    add_late_row(overlap_);
    add_to(overlap_, with_empty_row);
    add_to(late_, with_empty_row);
    add_middle_row();
    for (std::size_t leaves = 0; leaves < first_.size(); ++leaves) {
      if (first_[leaves] == 0) continue;
      grown(grown(middle_, leaves), 0) += first_[leaves];
      take_leaves(first_[leaves], leaves, 1, [&](std::size_t left) { return &first_[left]; });
    }
  }

  mpz_class result() const {
    mpz_class sum = middle_[0][0];
    for (const mpz_class& value : late_[0]) sum += value;
    return sum;
  }

  auto fields() { return std::tie(first_, middle_, late_, overlap_); }

 private:
  void add_to(ValueTable& sum, const ValueTable& terms, std::size_t more_leaves = 0) {
    for (std::size_t leaves = 0; leaves < terms.size(); ++leaves) {
      for (std::size_t hubs = 0; hubs < terms[leaves].size(); ++hubs) {
        grown(grown(sum, leaves + more_leaves), hubs) += terms[leaves][hubs];
        spend_on(pace_, terms[leaves][hubs]);
      }
    }
  }

  void add_overlap_column() {
    const ValueTable before = overlap_;
    for (Values& hubs : overlap_) hubs.emplace(hubs.begin());
    add_to(overlap_, before, 1);
    ValueTable waiting;
    for (const mpz_class& value : first_) waiting.push_back({value});
    pass_first_empty_column(waiting, overlap_);
  }

  /// The row takes `fewest` or more of the waiting leaves.
  template <typename Target>
  void take_leaves(mpz_class value, std::size_t leaves, std::size_t fewest, Target target) {
    const Values& ways = binomial_row(leaves);
    for (std::size_t taken = 1; taken <= leaves; ++taken) {
      packing_.times_x(value);
      if (taken >= fewest) add_product(*target(leaves - taken), value, ways[taken]);
    }
    spend_on(pace_, value, 4 * leaves);
  }

  void add_middle_row() {
    for (std::size_t leaves = 0; leaves < middle_.size(); ++leaves) {
      for (std::size_t singles = 0; singles < middle_[leaves].size(); ++singles) {
        mpz_class value = std::exchange(middle_[leaves][singles], 0);
        if (value == 0) continue;
        take_leaves(value, leaves, 1,
                    [&](std::size_t left) { return &grown(middle_[left], singles); });
        packing_.times_x(value);
        if (singles > 0) add_product(middle_[leaves][singles - 1], value, singles);
      }
    }
  }

  void add_late_row(ValueTable& late) {
    for (std::size_t leaves = 0; leaves < late.size(); ++leaves) {
      for (std::size_t hubs = 0; hubs < late[leaves].size(); ++hubs) {
        mpz_class& value = late[leaves][hubs];
        if (value == 0) continue;
        take_leaves(value, leaves, 2, [&](std::size_t left) { return &grown(late[left], hubs); });
        value *= hubs;
        packing_.times_x(value);
      }
    }
  }

  /// The column is the first empty one. Of the waiting columns, some stay leaves. The others need
  /// one or more late rows, so each is a hub with weight 1, or barred with weight −1.
  void pass_first_empty_column(const ValueTable& before, ValueTable& late) {
    for (std::size_t kept = 0; kept < before.size(); ++kept) {
      Values needy;
      for (std::size_t leaves = kept; leaves < before.size(); ++leaves) {
        const mpz_class& ways = binomial_row(leaves)[kept];
        for (std::size_t singles = 0; singles < before[leaves].size(); ++singles) {
          const mpz_class& value = before[leaves][singles];
          if (value != 0) add_product(grown(needy, leaves - kept + singles), value, ways);
          spend_on(pace_, value, 2);
        }
      }
      // Horner's rule puts (hub − 1) for each needy column.
      for (std::size_t hubs = 0; hubs < needy.size(); ++hubs) {
        for (std::size_t i = needy.size() - 1; i-- > hubs;) needy[i] -= needy[i + 1];
        grown(grown(late, kept), hubs) += needy[hubs];
        spend_on(pace_, needy[hubs], needy.size());
      }
    }
  }

  const Values& binomial_row(std::size_t n) {
    while (pascal_.size() <= n) {
      Values row(pascal_.size() + 1, 1);
      for (std::size_t k = 1; k < pascal_.size(); ++k) {
        row[k] = pascal_.back()[k - 1] + pascal_.back()[k];
      }
      pascal_.push_back(std::move(row));
    }
    return pascal_[n];
  }

  bool dominates_;
  Packing& packing_;
  Pace pace_;
  ValueTable pascal_;
  /// Before the last empty row, by the waiting columns, which can all be leaves.
  Values first_{1};
  /// After it, by the waiting columns that can be leaves and those that cannot.
  ValueTable middle_{Values{1}};
  /// By the columns that wait to be leaves, and the hubs, which take any number of rows.
  ValueTable late_{Values{0}};
  ValueTable overlap_;  ///< likewise
};

template <bool dominates>
mpz_class scan_stars(const Ferrers& shape, Packing& packing, const Job& job) {
  StarScan scan(dominates, packing, job);
  for_each_line(
      dominates ? "star scan, dominating" : "star scan", shape, packing, scan, job,
      [&](const Line&) { scan.add_column(); }, [&](const Line&, std::size_t) { scan.add_row(); });
  return scan.result();
}

ScanWork minimal_work(const FerrersSize& size) {
  const double states = size.columns * size.columns / 2;
  return {.sums = size.rows * size.columns * states / 5, .values = states};
}

ScanWork irredundant_work(const FerrersSize& size) {
  const ScanWork work = minimal_work(size);
  return {.sums = 2 * work.sums, .values = 3 * work.values};
}

}  // namespace

constinit const ScanMethod minimal_scan{scan_stars<true>, minimal_work};
constinit const ScanMethod irredundant_scan{scan_stars<false>, irredundant_work};

}  // namespace bishops::kinds
