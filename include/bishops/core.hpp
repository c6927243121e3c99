// What every other header needs: the exception, big integers and the options of a run.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace bishops {

/// The library's version, such as "0.1.0".
std::string_view version();

/// The library's only exception. Its message names the cause and, where there is one, the fix.
class Error : public std::runtime_error {
 public:
  enum class Cause {
    bad_input,
    size_limit,  ///< past a limit of size or memory
    time_limit,
    cancelled,
    failed_check,  ///< two of our own methods disagree, so no answer is given
  };

  Error(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// A non-negative integer of any size. It only carries values; for arithmetic, pass `words()` to
/// `mpz_import` or `to_string()` to another library.
class Integer {
 public:
  Integer() = default;

  /// Throws if `value` is negative.
  template <std::integral T>
  Integer(T value) {
    if constexpr (std::signed_integral<T>) {
      if (value < 0) reject_negative(value);
    }
    if (value != 0) words_.push_back(static_cast<std::uint64_t>(value));
  }

  /// Reads `1000000`, `1_000_000`, `1e6`, `10^6`, `2^32`, `1e9+7` or `2^61-1`. A power of more
  /// than a million digits is refused.
  static Integer parse(std::string_view text);

  /// The digits in base 2^64, least significant first.
  static Integer from_words(std::vector<std::uint64_t> words);
  const std::vector<std::uint64_t>& words() const { return words_; }

  /// The value, if it is below 2^64.
  std::optional<std::uint64_t> to_uint64() const;
  std::string to_string() const;

  friend bool operator==(const Integer&, const Integer&) = default;
  friend std::strong_ordering operator<=>(const Integer& left, const Integer& right);
  friend std::ostream& operator<<(std::ostream& out, const Integer& value);

 private:
  [[noreturn]] static void reject_negative(std::int64_t value);

  std::vector<std::uint64_t> words_;
};

/// How a call may run. The callbacks are called only on the calling thread, at most a few dozen
/// times a second.
struct Options {
  unsigned threads = 0;              ///< 0: one for each core
  std::optional<double> time_limit;  ///< seconds from the start of the call
  std::uint64_t memory_limit = 0;    ///< bytes; 0: what the system has free
  /// Receives the name of the current stage and the fraction of it that is done.
  std::function<void(std::string_view stage, double done)> progress;
  /// Returning true ends the call with Error::Cause::cancelled.
  std::function<bool()> cancelled;
  /// Work that is estimated to take more seconds than this is refused before it starts, unless the
  /// time limit is longer. By default 20 minutes; a day for non-attacking bishops on a square.
  std::optional<double> work_limit;
  /// Receives what is worth knowing beside the answer, such as what a double check compared.
  std::function<void(std::string_view sentence)> remark;
  /// A file in which `count`, `count_by_size` and `count_paths` save their work as they go, and
  /// from which the same question resumes. Other functions do not read it.
  std::optional<std::string> checkpoint;
};

/// What some work would cost. Times are usually right within a factor of three.
struct Estimate {
  std::string method;   ///< as the manual names it, such as "dense table"
  double seconds = 0;   ///< from start to end, with the run's threads; infinite if far out of reach
  double bytes = 0;     ///< held at one time
  std::string refusal;  ///< why the run's limits would refuse the work; empty if it would start
};

}  // namespace bishops
