// Answers a request on a whole board, for any spec.
#pragma once

#include <optional>

#include "solvers/count/kinds/plan.hpp"

namespace bishops::kinds {

struct Approach {
  std::optional<Method> forced;  ///< for every component
  bool double_check = false;
};

/// The plan of a count, and that of its double check. Planning may start a sweep to predict its
/// size. It refers to the board and the job.
class Solution {
 public:
  Solution(const Board& board, const Request& request, Approach approach, const Job& job);
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;

  Estimate cost() const;
  /// Throws unless the job admits the work.
  void admit() const;
  /// To be called once, after `admit`.
  Tally run() const;

 private:
  void report_methods() const;

  const Board& board_;
  Request request_;
  bool double_check_;
  const Job& job_;
  std::vector<Subboard> subboards_;  ///< the factors refer to them
  Plan first_;
  Plan second_;
};

Tally solve(const Board& board, const Request& request, Approach approach, const Job& job);

/// The board's graph, without its placed bishops if the kind's methods need that.
DiagonalGraph graph_to_count(const Board& board, const KindSpec& kind, const Job& job);

/// The distinct components that are to be counted.
std::vector<Subboard> subboards_of(const Board& board, const KindSpec& kind, const Job& job);

}  // namespace bishops::kinds
