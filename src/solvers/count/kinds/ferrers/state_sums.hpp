// The states of a scan that keeps too many counts for a table of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>

#include "solvers/count/kinds/ferrers/scans.hpp"
#include "support/mix.hpp"

namespace bishops::kinds {

/// Counts and stages in a state. No scan that keeps several reaches more columns than this holds.
using Tick = std::uint16_t;

/// A value for each `State`, which is a struct of Ticks.
template <typename State>
class StateSums {
 public:
  mpz_class& operator[](const State& state) { return values_[std::bit_cast<Key>(state)]; }

  /// Replaces the values by those that `step(state, value, next)` adds to `next`. It may change
  /// `value`.
  template <typename Step>
  void advance(const Packing& packing, Pace& pace, Step step) {
    StateSums next;
    next.values_.reserve(values_.size());
    for (auto& [key, value] : values_) {
      packing.reduce(value);
      if (value != 0) step(std::bit_cast<State>(key), value, next);
      spend_on(pace, value, 64);
    }
    *this = std::move(next);
  }

  template <typename Accept>
  mpz_class sum_if(Accept accept) const {
    mpz_class sum;
    for (const auto& [key, value] : values_) {
      if (accept(std::bit_cast<State>(key))) sum += value;
    }
    return sum;
  }

  auto fields() { return std::tie(values_); }

 private:
  using Key = std::array<Tick, sizeof(State) / sizeof(Tick)>;
  struct Hash {
    std::size_t operator()(const Key& key) const noexcept {
      constexpr std::uint64_t odd_multiplier = 1021;
      std::uint64_t digits = 0;
      for (const Tick tick : key) digits = digits * odd_multiplier + tick;
      return mix64(digits);
    }
  };

  std::unordered_map<Key, mpz_class, Hash> values_;
};

/// The state with one of its counts changed by `by`.
template <typename State>
State changed(State state, Tick State::*count, int by) {
  state.*count = static_cast<Tick>(state.*count + by);
  return state;
}

/// Calls `visit(taken, ways)` for each number, from 1, of `available` twins that a row can put
/// bishops on. `ways` is `value` times their weight.
template <typename Visit>
void for_each_choice(int available, mpz_class value, const Packing& packing, Visit visit) {
  mpz_class choices = 1;
  mpz_class ways;
  for (int taken = 1; taken <= available; ++taken) {
    choices *= available - taken + 1;
    divide_exactly(choices, taken);
    packing.times_x(value);
    ways = value * choices;
    visit(taken, ways);
  }
}

}  // namespace bishops::kinds
