#include "cli/checkpoint_option.hpp"

#include <filesystem>

#include "support/errors.hpp"

namespace bishops::cli {

void require_own_checkpoint(const Invocation& call) {
  if (!call.has("--checkpoint")) return;
  for (const char* option : {"--batch", "--grids"}) call.forbid_together("--checkpoint", option);
  const auto place = [&](const char* option) {
    std::error_code unreadable;
    const auto whole = std::filesystem::absolute(call.text(option).value_or(""), unreadable);
    return weakly_canonical(whole, unreadable);
  };
  if (call.has("-o") && !place("-o").empty() && place("-o") == place("--checkpoint")) {
    throw_bad_input("-o and --checkpoint name the same file; give each its own");
  }
}

}  // namespace bishops::cli
