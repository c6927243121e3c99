// The two ways to draw a placement of the open cells uniformly.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "arithmetic/random.hpp"
#include "board/diagonal_graph.hpp"
#include "solvers/count/matchings/request.hpp"

namespace bishops::matchings {

class Sampling {
 public:
  virtual ~Sampling() = default;

  /// The cells in any order, or nothing if there is no placement to draw.
  virtual std::optional<std::vector<Cell>> draw(Random& random) = 0;
};

/// Draws cells at random until none attacks another.
class Rejection : public Sampling {
 public:
  /// Keeps a reference to the job. A regular board may have any area.
  static std::unique_ptr<Rejection> of(const Board& board, std::int64_t size, const Job& job);

  /// One attempt succeeds at least this often. It is the same on every platform.
  virtual double success_rate() const = 0;
};

/// Counts with the general engine, and then walks its tables backward. Keeps a reference to the
/// job.
class TableSampling : public Sampling {
 public:
  /// Only plans the work. The first draw does the counting, or throws if that is out of reach.
  static std::unique_ptr<TableSampling> of(const Board& board, const Request& request,
                                           const Job& job);

  /// Of the ranked tables, whether or not they are used.
  virtual double planned_words() const = 0;
};

}  // namespace bishops::matchings
