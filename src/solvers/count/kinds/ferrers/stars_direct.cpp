// Irredundant and minimal dominating placements again, with each column's bishops counted as they
// come. The scan guesses which row is the last empty one. It keeps apart the waiting columns that
// may be leaves of a row, those that may not, and those that hold a bishop and may take more.
#include "solvers/count/kinds/ferrers/state_sums.hpp"

namespace bishops::kinds {
namespace {

struct StarState {
  Tick empty_row_to_come = 0;
  Tick after_empty_column = 0;
  Tick witnessed = 0;    ///< columns that need a bishop and cross an empty row
  Tick unwitnessed = 0;  ///< the other columns that need a bishop
  Tick centers = 0;      ///< columns whose bishops are all on rows that may be leaves
};

using StarStates = StateSums<StarState>;

void add_star_column(bool dominates, const StarState& state, const mpz_class& ways,
                     StarStates& next) {
  const bool is_witnessed = state.empty_row_to_come != 0;
  next[changed(state, is_witnessed ? &StarState::witnessed : &StarState::unwitnessed, 1)] += ways;
  if (dominates && is_witnessed) return;
  StarState empty = state;
  empty.after_empty_column = 1;
  next[empty] += ways;
}

void add_star_row(const StarState& state, mpz_class& ways, const Packing& packing,
                  StarStates& next) {
  if (state.empty_row_to_come != 0) {
    next[state] += ways;
    next[changed(state, &StarState::empty_row_to_come, -1)] += ways;
  }
  // Two or more bishops, each alone on a column that crosses an empty row.
  for_each_choice(state.witnessed, ways, packing, [&](int bishops, const mpz_class& choices) {
    if (bishops > 1) next[changed(state, &StarState::witnessed, -bishops)] += choices;
  });
  // One bishop. If the row crosses an empty column, others may join it on its column.
  packing.times_x(ways);
  if (state.centers > 0) add_product(next[state], ways, state.centers);
  const StarState opened = changed(state, &StarState::centers, state.after_empty_column);
  for (const auto waiting : {&StarState::witnessed, &StarState::unwitnessed}) {
    if (state.*waiting > 0) add_product(next[changed(opened, waiting, -1)], ways, state.*waiting);
  }
}

template <bool dominates>
mpz_class scan_stars_directly(const Ferrers& shape, Packing& packing, const Job& job) {
  StarStates states;
  states[{.empty_row_to_come = 0}] = states[{.empty_row_to_come = 1}] = 1;
  Pace pace(job);
  const auto column = [&](const Line&) {
    states.advance(packing, pace, [](const StarState& state, mpz_class& ways, StarStates& next) {
      add_star_column(dominates, state, ways, next);
    });
  };
  const auto row = [&](const Line&, std::size_t rows_left) {
    states.advance(packing, pace, [&](const StarState& state, mpz_class& ways, StarStates& next) {
      if (state.unwitnessed <= rows_left + 1) add_star_row(state, ways, packing, next);
    });
  };
  for_each_line(dominates ? "direct star scan, dominating" : "direct star scan", shape, packing,
                states, job, column, row);
  return states.sum_if([](const StarState& state) {
    return state.witnessed == 0 && state.unwitnessed == 0 && state.empty_row_to_come == 0;
  });
}

template <int stages>
ScanWork direct_star_work(const FerrersSize& size) {
  const double states = stages * size.columns * size.columns * size.columns / 10;
  return {.sums = 1.25 * size.rows * size.columns * states, .values = states};
}

}  // namespace

constinit const ScanMethod minimal_direct_scan{scan_stars_directly<true>, direct_star_work<1>};
constinit const ScanMethod irredundant_direct_scan{scan_stars_directly<false>, direct_star_work<2>};

}  // namespace bishops::kinds
