#include "cli/seed_option.hpp"

#include <fmt/format.h>

#include <limits>
#include <random>

namespace bishops::cli {
namespace {

std::uint64_t seed_of(const Invocation& call) {
  if (const auto given = call.number_in("--seed", 0, std::numeric_limits<std::uint64_t>::max()))
    return *given;
  std::random_device device;
  return std::uint64_t{device()} << 21 ^ device();  // below 2^53, which every language can hold
}

}  // namespace

Seed::Seed(const Invocation& call) : call_(call), value_(seed_of(call)) {}

void Seed::note_if_new() const {
  if (!call_.has("--seed")) call_.note(fmt::format("--seed {} repeats this", value_));
}

}  // namespace bishops::cli
