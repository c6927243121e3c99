// Maximal irredundant placements, in the terms of specs/maximal_irredundant.cpp. Those that
// dominate are the minimal dominating ones, so this scan counts the others: the first empty column,
// c, comes before the last empty row, r.
//
// A leaf row has a sole witness if it lies between c and the second empty column, so c is the only
// column that can be critical. Likewise r is the only row. Hence the second empty column comes
// after the last empty row but one. What is left to check depends on two places in the order:
//
//   - no row may be inviting after the first exposed column, which is c or the second;
//   - no column may be inviting before the last exposed row, which is r or the one before it.
//
// The scan guesses whether c and r are critical. "Some leaf has c as its sole witness" is "any leaf
// may" minus "none does". A hub column is one that takes any number of leaf rows, minus one that
// takes none, minus one that takes exactly one. The last waits for its row as the column of a lone
// bishop does, so the two share a count, and the row gives it the difference of their weights.
#include <cmath>

#include "solvers/count/kinds/ferrers/state_sums.hpp"

namespace bishops::kinds {
namespace {

/// What is guessed of c or r.
enum Guess : Tick { uncritical, critical_with_any_leaves, critical_with_no_leaf };

struct ExposureState {
  Tick column_guess = uncritical;
  Tick row_guess = uncritical;
  Tick two_rows_cross_c = 0;  ///< guessed too: c comes before two or more empty rows
  Tick empty_columns = 0;     ///< so far, counted up to 2
  Tick empty_rows = 0;        ///< still to come, counted up to 2
  Tick has_exposed_column = 0;
  // The columns that are open.
  Tick leaves = 0;     ///< wait for a hub row
  Tick hubs = 0;       ///< take any number of leaf rows
  Tick guarded = 0;    ///< wait for one row, and cross an exposed one
  Tick witnessed = 0;  ///< wait for one row, and cross an empty one that is not exposed
  Tick blind = 0;      ///< wait for one row, and cross no empty one

  bool has_exposed_row_to_come() const {
    return row_guess == uncritical ? empty_rows > 0 : empty_rows == 2 && two_rows_cross_c != 0;
  }
  bool allows_leaf_column() const {
    return empty_rows == 2 || (empty_rows == 1 && row_guess == critical_with_any_leaves);
  }
  bool allows_leaf_row() const {
    return empty_columns == 2 || (empty_columns == 1 && column_guess == critical_with_any_leaves);
  }
};

class ExposureScan {
  using State = ExposureState;
  using States = StateSums<State>;

 public:
  ExposureScan(const Packing& packing, const Job& job) : packing_(packing), pace_(job) {
    constexpr std::array guesses{uncritical, critical_with_any_leaves, critical_with_no_leaf};
    for (const Guess column : guesses) {
      for (const Guess row : guesses) {
        if (column == uncritical && row == uncritical) continue;
        const int sign =
            (column == critical_with_no_leaf) == (row == critical_with_no_leaf) ? 1 : -1;
        for (const Tick empty_rows : {1, 2}) states_[{column, row, 0, 0, empty_rows}] = sign;
        if (column != uncritical) states_[{column, row, 1, 0, 2}] = sign;
      }
    }
  }

  void add_column() {
    states_.advance(packing_, pace_, [](const State& state, const mpz_class& ways, States& next) {
      add_empty_column(state, ways, next);
      if (state.allows_leaf_column()) next[changed(state, &State::leaves, 1)] += ways;
      if (state.has_exposed_row_to_come()) {
        if (state.empty_columns == 0) next[changed(state, &State::guarded, 1)] += ways;
        return;
      }
      next[changed(state, state.empty_rows > 0 ? &State::witnessed : &State::blind, 1)] += ways;
      next[changed(state, &State::hubs, 1)] += ways;
      next[state] -= ways;
    });
  }

  void add_row(std::size_t rows_left) {
    states_.advance(packing_, pace_, [&](const State& state, mpz_class& ways, States& next) {
      if (std::size_t{state.guarded} + state.witnessed + state.blind > rows_left + 1) return;
      if (state.empty_rows == 2) next[state] += ways;
      if (state.empty_rows == 2 || (state.empty_rows == 1 && state.empty_columns > 0)) {
        next[changed(state, &State::empty_rows, -1)] += ways;
      }
      add_occupied_row(state, ways, next);
    });
  }

  mpz_class result() const {
    return states_.sum_if([](const State& state) {
      return state.empty_rows + state.leaves + state.witnessed + state.blind == 0;
    });
  }

  auto fields() { return std::tie(states_); }

 private:
  static void add_empty_column(State state, const mpz_class& ways, States& next) {
    if (state.empty_columns == 0) {
      if (state.guarded > 0 || (state.empty_rows == 2) != (state.two_rows_cross_c != 0)) return;
      state.has_exposed_column = state.column_guess == uncritical ? 1 : 0;
    } else if (state.empty_rows > 0) {
      if (state.empty_rows == 2 || state.row_guess == uncritical) return;
      state.has_exposed_column = 1;
    }
    if (state.empty_columns < 2) ++state.empty_columns;
    next[state] += ways;
  }

  void add_occupied_row(const State& state, mpz_class& ways, States& next) const {
    const bool may_invite = state.has_exposed_column == 0;
    if (may_invite) {
      for_each_choice(state.leaves, ways, packing_, [&](int taken, const mpz_class& choices) {
        if (taken > 1) next[changed(state, &State::leaves, -taken)] += choices;
      });
    }
    packing_.times_x(ways);
    const int as_leaf = state.allows_leaf_row() ? 1 : 0;
    if (as_leaf * state.hubs > 0) add_product(next[state], ways, state.hubs);
    const auto take = [&](Tick State::*waiting, int weight) {
      const int factor = weight * (state.*waiting);
      if (factor != 0) next[changed(state, waiting, -1)] += ways * factor;
    };
    take(&State::guarded, 1);
    take(&State::witnessed, (may_invite ? 1 : 0) - as_leaf);
    take(&State::blind, 1 - as_leaf);
  }

  const Packing& packing_;
  Pace pace_;
  States states_;
};

mpz_class scan_maximal_irredundant(const Ferrers& shape, Packing& packing, const Job& job) {
  const mpz_class dominating = SavedWork(job, "dominating part", shape, packing.key()).result([&] {
    return minimal_scan.run(shape, packing, job);
  });
  ExposureScan scan(packing, job);
  for_each_line(
      "exposure scan", shape, packing, scan, job, [&](const Line&) { scan.add_column(); },
      [&](const Line&, std::size_t rows_left) { scan.add_row(rows_left); });
  return dominating + scan.result();
}

ScanWork exposure_work(const FerrersSize& size) {
  const double states = std::pow(size.columns + 2, 4) / 6;
  return {.sums = 3 * size.rows * (size.columns + 20) * states, .values = 6 * states};
}

}  // namespace

constinit const ScanMethod maximal_irredundant_scan{scan_maximal_irredundant, exposure_work};

}  // namespace bishops::kinds
