// One run of the library: its threads, deadline, memory limit, progress and cancellation.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <thread>

#include "bishops/core.hpp"

namespace bishops {

inline constexpr double default_work_limit = 20 * 60;
inline constexpr std::chrono::milliseconds default_callback_interval{25};

class Checkpoint;
class Share;

/// Where a run's pieces of work go. Solvers use this through saved_work.hpp.
struct Saving {
  Checkpoint* checkpoint = nullptr;
  Share* share = nullptr;
  /// Part of every key. Only the calling thread changes these, while no other thread works.
  std::uint64_t section = 0;
  std::uint64_t sections_begun = 0;
};

/// A public function makes one Job from its Options and passes it down. Any thread may use it.
class Job {
 public:
  using Clock = std::chrono::steady_clock;

  /// The callbacks rest for `callback_interval` after each call. With 0, a test can stop a run at
  /// any one of its reports.
  explicit Job(const Options& options = {},
               Clock::duration callback_interval = default_callback_interval);

  unsigned threads() const { return threads_; }

  /// Throws if the run is cancelled or out of time. It reads the clock, so call it about once a
  /// millisecond, not once a step.
  void check() const;
  /// The same for searches that have something to return at the deadline. It still throws if
  /// the run is cancelled.
  bool out_of_time() const;
  /// Empty without a time limit.
  std::optional<double> seconds_left() const;

  /// Reports the fraction of a stage that is done, then calls `check`.
  void progress(std::string_view stage, double done) const;

  /// Only on the calling thread.
  void remark(std::string_view sentence) const {
    if (options_.remark) options_.remark(sentence);
  }

  /// The bytes that this run may use.
  double memory_limit() const;
  /// The estimated seconds of work that this run may start.
  double work_limit() const;
  /// The seconds from start to end of some work, given on one core, of which the threads can divide
  /// `shared_seconds`.
  double elapsed(double serial_seconds, double shared_seconds) const {
    return serial_seconds + shared_seconds / threads_;
  }

  /// The one policy for starting work: it must fit both limits.
  bool admits(const Estimate& estimate) const;
  /// Otherwise this throws "<work> is out of reach: it needs about 3 TB, and 20 GB is available;
  /// <advice>", or the same about time. `work` reads like "counting on this board".
  void admit(const Estimate& estimate, std::string_view work, std::string_view advice = {}) const;
  /// Admits an allocation whose time is of no concern.
  void require_memory(double bytes, std::string_view work, std::string_view advice = {}) const;

  /// Calls `task(index, worker)` for each index below `count`, with `worker` below `threads()`.
  /// After an exception no further task starts, and the first one is thrown on.
  void parallel_for(std::size_t count,
                    const std::function<void(std::size_t index, unsigned worker)>& task) const;

  Saving& saving() const { return saving_; }
  Checkpoint* checkpoint() const { return saving_.checkpoint; }
  /// The two halves of `check`, without its wait for sweeps that are about to be saved.
  bool must_stop() const;
  [[noreturn]] void stop() const;
  bool on_calling_thread() const { return std::this_thread::get_id() == caller_; }

 private:
  bool has_memory(double bytes) const;

  Options options_;
  unsigned threads_;
  Clock::duration callback_interval_;
  mutable Saving saving_;
  Clock::time_point start_ = Clock::now();
  std::thread::id caller_ = std::this_thread::get_id();
  mutable std::atomic<bool> cancelled_ = false;
  // Only the calling thread touches these two.
  mutable Clock::time_point next_poll_ = start_;
  mutable Clock::time_point next_report_ = start_;
};

/// For a public function that calls others, whose time counts as its own. It calls `job.check()`.
Options with_time_left(Options options, const Job& job);

}  // namespace bishops
