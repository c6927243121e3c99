// Connected placements again, by following the components themselves. A row puts one
// or more bishops on each of some components, and so makes them one.
#include <map>
#include <string>
#include <utility>

#include "solvers/count/kinds/ferrers/scans.hpp"

namespace bishops::kinds {
namespace {

/// Element s is the number of components with s columns. A column that is to be occupied starts
/// as a component of its own.
using Multiplicities = std::string;
using WaysByPartition = std::map<Multiplicities, mpz_class>;

/// The ways to place a row's bishops, by what is left apart and by the columns joined to the row.
std::map<Multiplicities, Values> join_components(const WaysByPartition& before, Packing& packing,
                                                 Pace& pace) {
  std::map<Multiplicities, Values> joined;
  for (const auto& [partition, ways] : before) joined[partition] = {ways};
  const std::size_t sizes = before.empty() ? 0 : before.begin()->first.size();
  for (std::size_t size = 1; size < sizes; ++size) {
    const mpz_class touches = packing.y_power(size) - 1;
    // Taking components away gives an earlier key, which this pass does not meet again.
    for (const auto& [partition, by_columns] : joined) {
      const int present = static_cast<unsigned char>(partition[size]);
      if (present == 0) continue;
      Multiplicities rest = partition;
      mpz_class weight = 1;
      mpz_class choices = 1;
      for (int taken = 1; taken <= present; ++taken) {
        --rest[size];
        choices = choices * (present - taken + 1) / taken;
        packing.reduce(weight *= touches);
        const mpz_class factor = choices * weight;
        Values& target = joined[rest];
        for (std::size_t columns = by_columns.size(); columns-- > 0;) {
          if (by_columns[columns] == 0) continue;
          mpz_class& sum = grown(target, columns + taken * size);
          add_product(sum, by_columns[columns], factor);
          packing.reduce(sum);
          spend_on(pace, sum, 16);
        }
      }
    }
  }
  return joined;
}

WaysByPartition merge_by_row(const WaysByPartition& before, bool may_be_empty, Packing& packing,
                             Pace& pace) {
  WaysByPartition after;
  for (const auto& [rest, by_columns] : join_components(before, packing, pace)) {
    for (std::size_t columns = may_be_empty ? 0 : 1; columns < by_columns.size(); ++columns) {
      if (by_columns[columns] == 0) continue;
      Multiplicities partition = rest;
      if (columns > 0) ++partition[columns];
      after[partition] += by_columns[columns];
      spend_on(pace, by_columns[columns], 16);
    }
  }
  return after;
}

void add_with_new_component(const WaysByPartition& from, WaysByPartition& to, Pace& pace) {
  for (const auto& [partition, ways] : from) {
    Multiplicities larger = partition;
    ++larger[1];
    to[larger] += ways;
    spend_on(pace, ways, 16);
  }
}

template <bool dominates>
mpz_class scan_connected_by_merging(const Ferrers& shape, Packing& packing, const Job& job) {
  const auto columns = static_cast<std::size_t>(size_of(shape).columns);
  const Multiplicities nothing(columns + 1, 0);
  WaysByPartition early{{nothing, 1}};
  WaysByPartition late;
  Pace pace(job);
  const auto column = [&](const Line&) {
    WaysByPartition next_early;
    add_with_new_component(early, next_early, pace);
    WaysByPartition next_late = std::exchange(early, std::move(next_early));
    for (const auto& [partition, ways] : late) next_late[partition] += ways;
    add_with_new_component(late, next_late, pace);
    late = std::move(next_late);
  };
  const auto row = [&](const Line&, std::size_t) {
    early = merge_by_row(early, true, packing, pace);
    late = merge_by_row(late, !dominates, packing, pace);
  };
  for_each_line(dominates ? "merging scan" : "merging scan of all sets", shape, packing,
                std::tie(early, late), job, column, row);
  // A column alone, with no bishop, has been counted; as dominating only if there is no other.
  mpz_class sum = dominates && columns > 1 ? 0 : mpz_class(-to_mpz(columns));
  for (std::size_t size = 1; size <= columns; ++size) {
    Multiplicities single = nothing;
    single[size] = 1;
    sum += early[single] + late[single];
  }
  return sum;
}

/// A row makes a pass for each size of component, through a search tree.
ScanWork merging_work(const FerrersSize& size) {
  const ScanWork work = partition_work(size);
  const double n = size.columns;
  return {40 * n * work.sums, 2 * n * work.products, n * work.values / 4};
}

}  // namespace

constinit const ScanMethod connected_dominating_merging_scan{scan_connected_by_merging<true>,
                                                             merging_work};
constinit const ScanMethod connected_merging_scan{scan_connected_by_merging<false>, merging_work};

}  // namespace bishops::kinds
