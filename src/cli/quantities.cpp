#include "cli/quantities.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <optional>

#include "formats/read/text.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

std::optional<double> positive_quantity(std::string_view text,
                                        const std::map<std::string, double>& units) {
  const std::string lower = to_lower(trimmed(text));
  const std::size_t digits = lower.find_last_of("0123456789") + 1;
  const auto unit = units.find(std::string(trimmed(lower.substr(digits))));
  if (unit == units.end()) return std::nullopt;
  // libc++ has no from_chars for doubles before version 20. strtod would also read hexadecimal.
  char* end = nullptr;
  double amount = std::strtod(lower.c_str(), &end);
  if (end != lower.data() + digits || lower.find('x') < digits) {
    try {
      amount = std::stod(Integer::parse(lower.substr(0, digits)).to_string());
    } catch (const std::exception&) {
      return std::nullopt;
    }
  }
  return amount > 0 && std::isfinite(amount) ? std::optional(amount * unit->second) : std::nullopt;
}

}  // namespace

double parse_seconds(std::string_view option, std::string_view text) {
  const auto seconds = positive_quantity(
      text, {{"", 1}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}});
  if (!seconds)
    throw_bad_input("{} is {}; write a time above 0, such as 2.5, 10m or 2h", option, quote(text));
  return std::min(*seconds, 1e9);
}

double parse_share(std::string_view option, std::string_view text) {
  const std::string_view bare = trimmed(text);
  if (bare.starts_with('0') && bare.find_first_not_of("0.%") == bare.npos) return 0;
  const auto share = positive_quantity(text, {{"", 1}, {"%", 0.01}});
  if (!share || *share > 1)
    throw_bad_input("{} is {}; write a share from 0 to 1, such as 0.3 or 30%", option, quote(text));
  return *share;
}

double parse_millimetres(std::string_view option, std::string_view text) {
  constexpr double inch = 25.4;
  const auto length = positive_quantity(
      text, {{"mm", 1}, {"cm", 10}, {"in", inch}, {"pt", inch / 72}, {"px", inch / 96}});
  if (!length)
    throw_bad_input("{} is {}; write a length with its unit: mm, cm, in, pt or px", option,
                    quote(text));
  return *length;
}

std::uint64_t parse_bytes(std::string_view text) {
  const auto bytes = positive_quantity(text, {{"", 1},
                                              {"k", 1e3},
                                              {"kb", 1e3},
                                              {"m", 1e6},
                                              {"mb", 1e6},
                                              {"g", 1e9},
                                              {"gb", 1e9},
                                              {"t", 1e12},
                                              {"tb", 1e12}});
  if (!bytes)
    throw_bad_input("--memory-limit is {}; write a size above 0, such as 500MB or 2GB",
                    quote(text));
  return static_cast<std::uint64_t>(std::clamp(*bytes, 1.0, 1e18));
}

}  // namespace bishops::cli
