// The values of options that have a unit.
#pragma once

#include <cstdint>
#include <string_view>

namespace bishops::cli {

/// `90`, `1.5s`, `10m`, `2h` or `3d`.
double parse_seconds(std::string_view option, std::string_view text);

/// `500MB`, `2G` or a number of bytes. The units are powers of 1000.
std::uint64_t parse_bytes(std::string_view text);

/// `0.3` or `30%`.
double parse_share(std::string_view option, std::string_view text);

/// `8cm`, `60mm`, `3in`, `200pt` or `400px`.
double parse_millimetres(std::string_view option, std::string_view text);

}  // namespace bishops::cli
