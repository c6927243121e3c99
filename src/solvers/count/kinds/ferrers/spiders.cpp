// Minimal total dominating placements, in the terms of specs/minimal_total.cpp. They dominate, so
// the stages are those of stars.cpp: a column has a witness only before the last empty row, and a
// row only after the first empty column.
//
// A column gets its role when a row first puts a bishop on it. Any two legs make a column a sound
// centre, and so do more. So after its first leg it is a hub, which takes any number of further
// legs, minus a column that takes none. That counts each path of three bishops at its column, so a
// row is no centre with one short and one long leg.
#include <cmath>

#include "solvers/count/kinds/ferrers/state_sums.hpp"

namespace bishops::kinds {
namespace {

enum SpiderStage : Tick { empty_row_to_come, no_empty_line, after_empty_column };
/// The legs that the present row has so far.
enum Legs : Tick { no_leg, one_short, one_long, short_and_long, enough_legs };

struct SpiderState {
  Tick stage = no_empty_line;
  Tick legs = no_leg;
  // The columns that are open.
  Tick witnessed = 0;     ///< have no bishop yet, and cross an empty row
  Tick blind = 0;         ///< have no bishop yet, and do not
  Tick hubs = 0;          ///< take any number of legs
  Tick half_pairs = 0;    ///< need one more leaf row. Counted as the next once rows have witnesses
  Tick needs_leaf = 0;    ///< knees that need a leaf row with a witness
  Tick needs_center = 0;  ///< knees that have it, and need their centre
};

Legs with_long_legs(Tick legs, int added) {
  if (added > 1 || legs > one_short) return enough_legs;
  return legs == no_leg ? one_long : short_and_long;
}

class SpiderScan {
  using State = SpiderState;
  using States = StateSums<State>;

 public:
  SpiderScan(const Packing& packing, const Job& job) : packing_(packing), pace_(job) {
    states_[{empty_row_to_come}] = states_[{no_empty_line}] = 1;
  }

  void add_column() {
    states_.advance(packing_, pace_, [](State state, const mpz_class& ways, States& next) {
      const bool is_witnessed = state.stage == empty_row_to_come;
      next[changed(state, is_witnessed ? &State::witnessed : &State::blind, 1)] += ways;
      if (is_witnessed) return;
      state.stage = after_empty_column;
      state.needs_leaf += std::exchange(state.half_pairs, 0);
      next[state] += ways;
    });
  }

  /// A centre takes its legs one sort after another, and `legs` is all that it remembers of them.
  void add_row(std::size_t rows_left) {
    rows_left_ = rows_left;
    States after;
    states_.advance(packing_, pace_, [&](const State& state, mpz_class& ways, States& next) {
      add(next, state, ways);
      for_each_choice(state.witnessed, ways, packing_, [&](int taken, const mpz_class& choices) {
        State center = changed(state, &State::witnessed, -taken);
        center.legs = taken == 1 ? one_short : enough_legs;
        add(next, center, choices);
      });
      add_other_row(state, ways, after);
    });
    add_long_legs(&State::needs_center, false);
    add_long_legs(&State::witnessed, true);
    add_long_legs(&State::blind, true);
    states_.advance(packing_, pace_, [&](State state, const mpz_class& ways, States&) {
      if (std::exchange(state.legs, no_leg) == enough_legs) after[state] += ways;
    });
    states_ = std::move(after);
  }

  mpz_class result() const {
    return states_.sum_if([](const State& state) {
      return state.stage != empty_row_to_come && state.witnessed + state.blind + state.half_pairs +
                                                         state.needs_leaf + state.needs_center ==
                                                     0;
    });
  }

  auto fields() { return std::tie(states_); }

 private:
  /// Drops a state in which more columns need a leaf row than rows are left.
  void add(States& states, const State& state, const mpz_class& ways, int factor = 1) const {
    if (factor == 0 || std::size_t{state.half_pairs} + state.needs_leaf > rows_left_) return;
    if (factor > 0) {
      add_product(states[state], ways, factor);
    } else {
      subtract_product(states[state], ways, -factor);
    }
  }

  void add_long_legs(Tick State::*knees, bool need_leaves) {
    states_.advance(packing_, pace_, [&](const State& state, mpz_class& ways, States& next) {
      next[state] += ways;
      for_each_choice(state.*knees, ways, packing_, [&](int taken, const mpz_class& choices) {
        State center = changed(state, knees, -taken);
        center.legs = with_long_legs(state.legs, taken);
        add(next, changed(center, &State::needs_leaf, need_leaves ? taken : 0), choices);
      });
    });
  }

  /// The row is empty, a leaf, a knee, or the middle of a pair with a blind end.
  void add_other_row(const State& state, mpz_class& ways, States& next) const {
    if (state.stage == empty_row_to_come) {
      add(next, state, ways);
      add(next, changed(state, &State::stage, no_empty_line - empty_row_to_come), ways);
    }
    packing_.times_x(ways);
    if (state.stage == after_empty_column) {
      add_leg(state, ways, 1, next);
      add(next, changed(state, &State::needs_leaf, -1), ways, state.needs_leaf);
    } else {
      add(next, changed(state, &State::half_pairs, -1), ways, state.half_pairs);
    }
    const auto started =
        state.stage == after_empty_column ? &State::needs_center : &State::half_pairs;
    for (const auto fresh : {&State::witnessed, &State::blind}) {
      add(next, changed(changed(state, fresh, -1), started, 1), ways, state.*fresh);
    }
    packing_.times_x(ways);
    const State after_leaf = changed(state, &State::witnessed, -1);
    if (state.witnessed > 0) add_leg(after_leaf, ways, state.witnessed, next);
    add(next, changed(after_leaf, &State::blind, -1), ways, state.witnessed * state.blind);
    add(next, changed(state, &State::blind, -2), ways, state.blind * (state.blind - 1) / 2);
  }

  /// A leg of a column.
  void add_leg(const State& state, const mpz_class& ways, int factor, States& next) const {
    add(next, state, ways, factor * state.hubs);
    for (const auto fresh : {&State::witnessed, &State::blind}) {
      const State without = changed(state, fresh, -1);
      add(next, changed(without, &State::hubs, 1), ways, factor * (state.*fresh));
      add(next, without, ways, -factor * (state.*fresh));
    }
  }

  const Packing& packing_;
  Pace pace_;
  std::size_t rows_left_ = 0;
  States states_;
};

mpz_class scan_spiders(const Ferrers& shape, Packing& packing, const Job& job) {
  SpiderScan scan(packing, job);
  for_each_line(
      "spider scan", shape, packing, scan, job, [&](const Line&) { scan.add_column(); },
      [&](const Line&, std::size_t rows_left) { scan.add_row(rows_left); });
  return scan.result();
}

ScanWork spider_work(const FerrersSize& size) {
  const double states = std::pow(size.columns + 3, 5) / 120;
  return {.sums = size.rows * (size.columns + 20) * states * size.columns / 5,
          .values = 8 * states};
}

}  // namespace

constinit const ScanMethod minimal_total_scan{scan_spiders, spider_work};

}  // namespace bishops::kinds
