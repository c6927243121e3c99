#include "support/job.hpp"

#include <algorithm>
#include <cmath>

#include "support/checkpoint.hpp"
#include "support/crew.hpp"
#include "support/errors.hpp"
#include "support/machine.hpp"

namespace bishops {
namespace {

constexpr unsigned max_threads = 1024;

}  // namespace

Job::Job(const Options& options, Clock::duration callback_interval)
    : options_(options),
      threads_(affordable_threads(options.threads != 0 ? options.threads : usable_cores())),
      callback_interval_(callback_interval) {
  if (options.threads > max_threads) {
    throw_bad_input("{} threads are too many; use at most {}", options.threads, max_threads);
  }
  if (options.time_limit && !(*options.time_limit >= 0)) {
    throw_bad_input("the time limit must be a number of seconds, 0 or more");
  }
  if (options.work_limit && !(*options.work_limit >= 0)) {
    throw_bad_input("the work limit must be a number of seconds, 0 or more");
  }
}

std::optional<double> Job::seconds_left() const {
  if (!options_.time_limit) return std::nullopt;
  return *options_.time_limit - std::chrono::duration<double>(Clock::now() - start_).count();
}

bool Job::must_stop() const {
  if (options_.cancelled && on_calling_thread() && !cancelled_ && Clock::now() >= next_poll_) {
    if (options_.cancelled()) cancelled_ = true;
    next_poll_ = Clock::now() + callback_interval_;
  }
  const std::optional<double> left = seconds_left();
  return cancelled_ || (left && *left <= 0);
}

void Job::stop() const {
  if (cancelled_) throw Error(Error::Cause::cancelled, "cancelled");
  throw Error(Error::Cause::time_limit, "stopped at the time limit");
}

bool Job::out_of_time() const {
  if (checkpoint() != nullptr) checkpoint()->tick();
  if (!must_stop() || (checkpoint() != nullptr && checkpoint()->delays_stop())) return false;
  if (cancelled_) stop();
  return true;
}

void Job::check() const {
  if (out_of_time()) stop();
}

void Job::progress(std::string_view stage, double done) const {
  if (options_.progress && on_calling_thread() && Clock::now() >= next_report_) {
    options_.progress(stage, std::clamp(done, 0.0, 1.0));
    next_report_ = Clock::now() + callback_interval_;
  }
  check();
}

double Job::memory_limit() const {
  return options_.memory_limit != 0 ? static_cast<double>(options_.memory_limit)
                                    : available_memory(threads_);
}

double Job::work_limit() const {
  return std::max(options_.work_limit.value_or(default_work_limit), seconds_left().value_or(0));
}

bool Job::has_memory(double bytes) const {
  // Asking the system costs more than a small job does.
  constexpr double always_available = 16e6;
  return (options_.memory_limit == 0 && bytes <= always_available) || bytes <= memory_limit();
}

bool Job::admits(const Estimate& estimate) const {
  return std::isfinite(estimate.seconds) && estimate.seconds <= work_limit() &&
         has_memory(estimate.bytes);
}

void Job::admit(const Estimate& estimate, std::string_view work, std::string_view advice) const {
  if (admits(estimate)) return;
  const auto about = [](double figure) { return std::isfinite(figure) ? "about " : ""; };
  std::string reason;
  if (!has_memory(estimate.bytes)) {
    reason = fmt::format("it needs {}{}, and {} is available", about(estimate.bytes),
                         describe_bytes(estimate.bytes), describe_bytes(memory_limit()));
  } else if (std::isfinite(estimate.seconds)) {
    reason = fmt::format(
        "it would take about {}, and starts only with a time limit or --work-limit above that",
        describe_seconds(estimate.seconds));
  } else {
    reason = "it would take far too long by every method";
  }
  throw_size_limit("{} is out of reach: {}{}{}", work, reason, advice.empty() ? "" : "; ", advice);
}

void Job::require_memory(double bytes, std::string_view work, std::string_view advice) const {
  admit({.bytes = bytes}, work, advice);
}

void Job::parallel_for(std::size_t count,
                       const std::function<void(std::size_t, unsigned)>& task) const {
  Crew::run(*this, count, task);
}

Options with_time_left(Options options, const Job& job) {
  job.check();
  if (const auto seconds = job.seconds_left()) options.time_limit = std::max(0.0, *seconds);
  return options;
}

}  // namespace bishops
