// What both ways of counting routes share: the question, and the form of a method.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "solvers/count/tally.hpp"
#include "solvers/path/count/layer.hpp"
#include "support/pace.hpp"
#include "support/serial.hpp"

namespace bishops::paths {

/// Which routes count. Each method counts every one of them twice, once in each direction.
struct Routes {
  bool closed = false;
  /// The given ends of a path. A tour passes through them, and from one straight to the other.
  std::vector<std::uint32_t> marks;
  /// The number of its cells. The least is at least 2, and 3 for a tour.
  Window cells;

  auto fields() { return std::tie(closed, marks, cells); }
};

/// Counts what a route has used, cells or moves, as far as its length depends on that.
struct Odometer {
  /// `available` is how many the sweep offers in all.
  Odometer(Window wanted, std::int64_t available)
      : wanted(wanted),
        takes_all(wanted.least == available),
        top(takes_all                 ? 0
            : wanted.most < available ? wanted.most
                                      : wanted.least) {}

  /// The reading after one more, if that is allowed.
  std::optional<std::int64_t> after(std::int64_t reading) const {
    if (reading == wanted.most) return std::nullopt;
    return std::min(reading + 1, top);
  }
  bool can_reach(std::int64_t reading, std::int64_t left) const {
    return takes_all || reading + left >= wanted.least;
  }

  Window wanted;
  bool takes_all;
  std::int64_t top;  ///< the largest reading
};

/// Builds routes step by step. The one state before the first step has the key 1, and every state
/// after the last is a finished route.
class RouteAutomaton {
 public:
  virtual ~RouteAutomaton() = default;

  virtual std::string_view name() const = 0;
  /// Fixes the meaning of every state, for a checkpoint.
  virtual Fingerprint identity() const = 0;
  virtual std::size_t steps() const = 0;
  /// Of the states after that step.
  virtual std::size_t key_words(std::size_t step) const = 0;
  /// A guess at the logarithm of their number. The sweep scales it to the layers that it has seen.
  virtual double log_states(std::size_t step) const = 0;
  virtual double seconds_per_state() const = 0;
  /// Takes the step from each state of a shard. Any number of threads may call it.
  virtual void expand(std::size_t step, const Shard& from, std::size_t record_words,
                      LayerBuilder::Inbox& to, Pace& pace) const = 0;
  /// What the sweep leaves out of the count.
  virtual mpz_class correction() const { return 0; }
};

}  // namespace bishops::paths
