// One pass over the lines of a Ferrers board for each kind. The columns passed so far are twins,
// so a state only counts them. A scan of dominating placements has an early stage, in which every
// column is occupied, and a late stage, from the first empty column on, in which every row is.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "solvers/count/kinds/ferrers/shape.hpp"
#include "solvers/count/kinds/packing.hpp"
#include "support/saved_work.hpp"

namespace bishops::kinds {

/// How many sums, products with y^j and stored values of full length a scan needs. Each scan gives
/// the leading term for a square board, with a round factor.
struct ScanWork {
  double sums = 0;
  double products = 0;
  double values = 0;
};

struct ScanMethod {
  mpz_class (*run)(const Ferrers&, Packing&, const Job&) = nullptr;
  ScanWork (*work)(const FerrersSize&) = nullptr;
  bool heeds_placed = false;
  /// For a scan that is quicker in powers of y: a bound on the bits of the answer's coefficients.
  double (*bits_in_y)(const FerrersSize&) = nullptr;
};

extern const ScanMethod maximal_scan;
extern const ScanMethod dominating_scan;
extern const ScanMethod total_dominating_scan;
extern const ScanMethod minimal_scan;
extern const ScanMethod irredundant_scan;
extern const ScanMethod maximal_irredundant_scan;
extern const ScanMethod minimal_total_scan;
extern const ScanMethod connected_dominating_coloring_scan;
extern const ScanMethod connected_coloring_scan;

/// Second methods, in which every term is a count and nothing cancels.
extern const ScanMethod minimal_direct_scan;
extern const ScanMethod irredundant_direct_scan;
extern const ScanMethod connected_dominating_merging_scan;
extern const ScanMethod connected_merging_scan;

/// The work of a scan whose states are the partitions of the columns: one sum and one product for
/// each visit of a state.
ScanWork partition_work(const FerrersSize& size);

using Values = std::vector<mpz_class>;
using ValueTable = std::vector<Values>;

/// Calls `column(line)` or `row(line, rows after it)` for each line, and reports progress. `state`
/// is all that those two change; between lines it goes to the checkpoint, under the scan's name.
template <typename State, typename Column, typename Row>
void for_each_line(std::string_view name, const Ferrers& shape, const Packing& packing,
                   State&& state, const Job& job, Column column, Row row) {
  SavedWork work(job, name, shape, packing.key());
  const std::size_t first = work.resume(state);
  auto rows_left = static_cast<std::size_t>(std::count_if(
      shape.begin() + first, shape.end(), [](const Line& line) { return line.is_row; }));
  for (std::size_t i = first; i < shape.size(); ++i) {
    job.progress("counting", static_cast<double>(i) / static_cast<double>(shape.size()));
    if (shape[i].is_row) {
      row(shape[i], --rows_left);
    } else {
      column(shape[i]);
    }
    work.reached(i + 1, state);
  }
}

/// The element, after growing the vector to hold it.
template <typename T>
T& grown(std::vector<T>& values, std::size_t index) {
  if (values.size() <= index) values.resize(index + 1);
  return values[index];
}

}  // namespace bishops::kinds
