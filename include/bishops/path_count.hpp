// Counting a bishop's paths and tours.
#pragma once

#include <cstdint>
#include <optional>

#include "bishops/board.hpp"
#include "bishops/core.hpp"
#include "bishops/count.hpp"
#include "bishops/solve.hpp"

namespace bishops {

/// A path is a sequence of two or more different cells, and a tour one of three or more with no
/// first cell. Each is the same as its reverse.
struct PathCountQuery {
  /// With one end given, a closed route only has to pass through it.
  PathQuery route;
  /// The number of cells. Unless this is set, the route lands on every cell; `Size()` is any
  /// number.
  std::optional<Size> k;
  /// Counts a route and its reverse as two, unless the given ends tell them apart already.
  bool directed = false;
  std::optional<std::uint64_t> mod;  ///< 1 ≤ mod < 2^63
  /// Confirms the answer by a second method, or else by the same in another order.
  bool double_check = false;
};

/// Throws if the board has placed bishops. It uses `Options::checkpoint`.
Integer count_paths(const Board& board, const PathCountQuery& query = {},
                    const Options& options = {});

/// What that would cost, as `estimate` gives it.
Estimate estimate_paths(const Board& board, const PathCountQuery& query = {},
                        const Options& options = {});

}  // namespace bishops
