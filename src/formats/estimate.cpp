#include <cmath>
#include <ostream>

#include "bishops/formats.hpp"
#include "formats/json.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

/// Three digits are more than an estimate can promise. JSON has no infinity.
std::string json_figure(double figure) {
  return std::isfinite(figure) ? fmt::format("{:.3g}", figure) : "null";
}

std::string estimated_time(double seconds) {
  if (!std::isfinite(seconds)) return "out of reach";
  return seconds < 0.001 ? "under 0.001 s" : describe_seconds(seconds);
}

std::string estimated_memory(double bytes) {
  if (!std::isfinite(bytes)) return "out of reach";
  return bytes < 1e6 ? "under 1 MB" : describe_bytes(bytes);
}

std::string json_closing(const Estimate& estimate) {
  return fmt::format(R"(,"method":{},"seconds":{},"bytes":{},"refusal":{}}})",
                     json_string(estimate.method), json_figure(estimate.seconds),
                     json_figure(estimate.bytes),
                     estimate.refusal.empty() ? "null" : json_string(estimate.refusal));
}

}  // namespace

void write_estimate(std::ostream& out, const Estimate& estimate) try {
  out << "method: " << estimate.method << "\ntime: " << estimated_time(estimate.seconds)
      << "\nmemory: " << estimated_memory(estimate.bytes) << '\n';
  if (!estimate.refusal.empty()) out << "refused: " << estimate.refusal << '\n';
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_estimate_json(std::ostream& out, const Board& board, const CountQuery& query,
                         bool by_size, const Estimate& estimate) try {
  out << json_count_opening("estimate", board, query)
      << fmt::format(R"(,"k":{},"by_size":{})", json_size(query.k), by_size)
      << json_closing(estimate) << '\n';
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_path_estimate_json(std::ostream& out, const Board& board, const PathCountQuery& query,
                              const Estimate& estimate) try {
  out << json_path_count_opening("estimate-paths", board, query) << json_closing(estimate) << '\n';
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
