// --seed, for the commands that draw at random.
#pragma once

#include <cstdint>

#include "cli/invocation.hpp"

namespace bishops::cli {

class Seed {
 public:
  /// That of --seed, or else a new one.
  explicit Seed(const Invocation& call);

  std::uint64_t value() const { return value_; }
  /// Tells the user a seed that they did not give.
  void note_if_new() const;

 private:
  const Invocation& call_;
  std::uint64_t value_;
};

}  // namespace bishops::cli
