#include "solvers/count/kinds/sweep/schedule.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

#include "solvers/count/kinds/sweep/order.hpp"
#include "support/mix.hpp"

namespace bishops::kinds {
namespace {

/// Gives equal lists equal names, without comparing them whole: hash consing.
class SuffixNames {
 public:
  explicit SuffixNames(std::size_t max_names) : table_(std::bit_ceil(2 * max_names + 1)) {}

  SuffixId prepend(std::uint64_t crossing, SuffixId rest) {
    const std::uint64_t key = crossing << 32 | rest;
    for (std::size_t at = mix64(key);; ++at) {
      SuffixId& name = table_[at & (table_.size() - 1)];
      if (name == 0) {
        name = static_cast<SuffixId>(keys_.size());
        keys_.push_back(key);
      }
      if (keys_[name] == key) return name;
    }
  }
  std::size_t size() const { return keys_.size(); }

 private:
  std::vector<std::uint64_t> keys_{0};  ///< by name
  std::vector<SuffixId> table_;
};

/// For each place in the order, the cells that the diagonal there shares with it and earlier ones.
Adjacency<EdgeId> edges_by_later_end(const Subboard& subboard, const Order& order) {
  std::vector<std::uint32_t> place(order.size());
  for (std::uint32_t i = 0; i < order.size(); ++i) place[order[i]] = i;
  return {subboard.vertices(), [&](auto add) {
            for (EdgeId edge = 0; edge < subboard.edges.size(); ++edge) {
              const auto [down, up] = subboard.edges[edge];
              add(std::max(place[down], place[up]), edge);
            }
          }};
}

/// Looks only between one diagonal's cells and the next's, which rules most orders out cheaply.
bool opens_too_many(const Subboard& subboard, const Adjacency<EdgeId>& edges,
                    std::size_t max_open) {
  std::vector<std::uint32_t> swept(subboard.vertices());
  std::size_t open = 0;
  const auto sweep = [&](Vertex end) {
    if (swept[end]++ == 0) ++open;
    if (swept[end] == subboard.neighbors[end].size()) --open;
  };
  for (Vertex place = 0; place < edges.vertices() && open <= max_open; ++place) {
    for (const EdgeId edge : edges[place]) {
      sweep(subboard.edges[edge].first);
      if (!subboard.edges[edge].is_loop()) sweep(subboard.edges[edge].second);
    }
  }
  return open > max_open;
}

std::uint32_t view_of(const Subboard& subboard, EdgeId edge, Vertex end) {
  return subboard.views.empty() ? 0
                                : subboard.views[edge][subboard.edges[edge].first == end ? 0 : 1];
}

/// The element of a suffix that stands for a cell, as its diagonal `end` sees it. It is the other
/// diagonal, with two exceptions that get numbers past those of the diagonals. All loops are alike.
/// A placed bishop is like nothing else, so a diagonal has no twin before that cell.
std::uint64_t crossing_name(const Subboard& subboard, EdgeId edge, Vertex end) {
  const std::uint64_t loop = subboard.vertices();
  if (subboard.placed[edge]) return loop + 1 + end;
  if (!subboard.views.empty()) return 2 * loop + 1 + view_of(subboard, edge, end);
  return subboard.edges[edge].is_loop() ? loop : subboard.edges[edge].other(end);
}

/// Turns an order of the diagonals into one of the cells, and finds the twins after each cell.
///
/// A cell's turn comes with the later of its two diagonals. Two diagonals are twins after a turn if
/// their suffixes are equal. A suffix is one crossing followed by a shorter suffix, so the loop
/// runs from the last turn to the first, and each cell prepends to the suffixes of its diagonals.
///
/// Let a and b each cross c and d, and let the order be a, b, c, d. The loop fills this table from
/// the bottom:
///
///   turn  cell  suffixes after it
///   0     a×c   a: (d)   c: (b)
///   1     b×c   b: (d)   c: ()     a and b are twins now, and c closes
///   2     a×d   a: ()    d: (b)
///   3     b×d   b: ()    d: ()
Schedule schedule_cells(const Subboard& subboard, const Order& order,
                        const Adjacency<EdgeId>& edges, TwinOrder twins) {
  Schedule schedule{std::vector<Turn>(subboard.edges.size())};
  std::vector<SuffixId> suffix(order.size());
  std::vector<std::uint32_t> next_turn(order.size());
  SuffixNames names(2 * subboard.edges.size());
  auto turn = static_cast<std::uint32_t>(subboard.edges.size());
  std::vector<EdgeId> own;
  for (std::size_t i = order.size(); i-- > 0;) {
    own.assign(edges[i].begin(), edges[i].end());
    // One run of twins after another, so that only one is split at a time.
    std::ranges::sort(own, std::greater(), [&](std::uint32_t edge) {
      const DiagonalId other = subboard.edges[edge].other(order[i]);
      const std::int64_t length =
          twins == TwinOrder::longest_first ? std::ssize(subboard.neighbors[other]) : 0;
      return std::tuple(other != order[i], suffix[other], -length, other,
                        view_of(subboard, edge, other), edge);
    });
    for (const std::uint32_t edge : own) {
      const auto [down, up] = subboard.edges[edge];
      schedule.turns[--turn] = {edge, {suffix[down], suffix[up]}, {next_turn[down], next_turn[up]}};
      const auto add_crossing = [&](DiagonalId end) {
        suffix[end] = names.prepend(crossing_name(subboard, edge, end), suffix[end]);
        next_turn[end] = turn;
      };
      add_crossing(down);
      if (down != up) add_crossing(up);
    }
  }
  schedule.suffixes = names.size();
  return schedule;
}

/// Leaves the measure infinite if too many diagonals are open at once.
void measure(const Subboard& subboard, std::size_t max_open, Schedule& schedule) {
  std::vector<std::uint32_t> members(schedule.suffixes);
  std::vector<SuffixId> suffix(subboard.vertices());
  std::vector<double> widths(std::min<std::size_t>(max_open, subboard.vertices()) + 3);
  for (std::size_t size = 0; size < widths.size(); ++size) widths[size] = group_width(size);
  std::size_t open = 0;
  double width = 0;
  double sum = 0;
  const auto change = [&](SuffixId group, int by) {
    if (group == 0) return;
    width += widths[members[group] + by] - widths[members[group]];
    members[group] += by;
    open += by;
  };
  for (Turn& turn : schedule.turns) {
    const std::array ends{subboard.edges[turn.edge].first, subboard.edges[turn.edge].second};
    for (int side = 0; side < 2; ++side) {
      change(suffix[ends[side]], -1);
      change(suffix[ends[side]] = turn.suffixes[side], 1);
    }
    if (open > max_open) return;
    turn.width = width;
    sum += std::exp(width);
  }
  schedule.nominal_states = sum;
}

}  // namespace

Schedule schedule_for(const Subboard& subboard, const Order& order, TwinOrder twins,
                      std::size_t max_open) {
  const Adjacency<EdgeId> edges = edges_by_later_end(subboard, order);
  if (opens_too_many(subboard, edges, max_open)) return {};
  Schedule schedule = schedule_cells(subboard, order, edges, twins);
  measure(subboard, max_open, schedule);
  return schedule;
}

}  // namespace bishops::kinds
