// Setting a task, and judging somebody's answer to it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bishops/board.hpp"
#include "bishops/core.hpp"
#include "bishops/count.hpp"
#include "bishops/solve.hpp"

namespace bishops {

/// What an answer is to be.
struct Claim {
  /// `max`, `dominate` and `path` are the questions of those functions. `placement` is any one of
  /// the kind `of`.
  Problem problem = Problem::placement;
  Kind of = Kind::independent;
  DominateQuery domination;
  PathQuery route;
};

/// max, dominate, path, tour, and the name of each kind.
std::vector<std::string> claim_names();
Claim parse_claim(std::string_view text);

struct Judgement {
  bool holds = false;
  std::vector<std::string> findings;  ///< what was checked, or the fault: a sentence each
  std::vector<Cell> culprits;         ///< the cells of the board that the fault names
  std::optional<Answer> better;       ///< if the fault is that one can do better

  explicit operator bool() const { return holds; }
};

/// Judges bishops, among which the board's own may be left out, or a path's cells in their order.
/// No list at all is the answer "impossible". Unlike `verify`, it solves the problem where it has
/// to, and throws if it cannot.
Judgement judge(const Board& board, const std::optional<std::vector<Cell>>& answer,
                const Claim& claim, const Options& options = {});

enum class Goal {
  max,       ///< the most bishops, no two of which attack each other
  dominate,  ///< the fewest that occupy or attack every cell
  tour,      ///< a closed path through every cell
};

enum class Difficulty { easy, medium, hard };

/// The names that the command line takes.
std::string name(Goal goal);
std::string name(Difficulty difficulty);
Goal parse_goal(std::string_view text);
Difficulty parse_difficulty(std::string_view text);

struct PuzzleQuery {
  Goal goal = Goal::max;
  /// Makes nine puzzles, and takes the one with the fewest, the median or the most decoys.
  std::optional<Difficulty> difficulty;
  /// What may be added to the board. A tour takes no bishops.
  bool holes = true;
  bool walls = true;
  bool bishops = true;
};

struct Puzzle {
  Goal goal = Goal::max;
  /// The only one. Its board is the puzzle.
  Answer solution;
  /// The other attempts that look finished: maximal placements, minimal dominating ones, or cycles.
  /// They are counted if a difficulty is asked for.
  std::optional<Integer> decoys;

  const Board& board() const { return solution.board; }
};

/// Adds marks until the board has exactly one solution. Without any one of them it would not. A
/// seed gives the same puzzle on every machine.
Puzzle puzzle(const Board& board, const PuzzleQuery& query, std::uint64_t seed,
              const Options& options = {});

/// So many different ones, up to 1,000. The first is that of `puzzle`.
std::vector<Puzzle> puzzles(const Board& board, const PuzzleQuery& query, std::uint64_t seed,
                            std::uint64_t count, const Options& options = {});

/// Shares of a board's free cells, from 0 to 1.
struct MarkShares {
  double holes = 0;
  double walls = 0;
};

/// Marks that many cells, to the nearest whole number. Every choice of them is equally likely.
Board random_board(const Board& board, const MarkShares& shares, std::uint64_t seed,
                   const Options& options = {});

}  // namespace bishops
