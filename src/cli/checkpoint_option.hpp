// --checkpoint, for the commands that count.
#pragma once

#include "cli/invocation.hpp"
#include "cli/stopping.hpp"

namespace bishops::cli {

/// Throws if the file would serve several questions, or take the answer too.
void require_own_checkpoint(const Invocation& call);

/// Calls `count(options)`. With a checkpoint, a signal or the time limit first lets it save.
template <typename Count>
auto with_checkpoint(const Invocation& call, Count count) {
  Options options = call.options();
  options.checkpoint = call.text("--checkpoint");
  if (!options.checkpoint) return count(options);
  constexpr double seconds_to_save = 600;  // for many gigabytes, on a slow disk
  if (options.time_limit) stop_soon_after(*options.time_limit + seconds_to_save);
  const DeferredSignals signals;
  options.cancelled = [tick = options.cancelled] {
    return (tick && tick()) || DeferredSignals::arrived();
  };
  return count(options);
}

}  // namespace bishops::cli
