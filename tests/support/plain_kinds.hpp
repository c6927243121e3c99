// The kinds by their definitions, on boards small enough to try every set of cells.
#pragma once

#include <cstdint>
#include <vector>

#include "bishops/bishops.hpp"
#include "tests/support/plain_board.hpp"

namespace bishops::test {

/// Every kind that the engines of `bishops::kinds` count.
std::vector<Kind> all_kinds();

/// Whether a set of cells is a placement. Bit i stands for cell i of the PlainBoard.
class Definitions {
 public:
  explicit Definitions(const PlainBoard& plain);

  std::uint32_t all() const { return (1U << attacks_.size()) - 1; }
  bool holds(Kind kind, std::uint32_t set) const;
  std::uint32_t attacked(std::uint32_t set) const;

 private:
  /// The cells of `within` that chains of attacks lead to, and `from` itself.
  std::uint32_t reached(std::uint32_t from, std::uint32_t within) const;
  bool dominates(std::uint32_t set) const { return (set | attacked(set)) == all(); }

  std::vector<std::uint32_t> attacks_;
};

/// The placements in ascending order.
std::vector<std::uint32_t> plain_placements(const Board& board, Kind kind);

/// In the form of `count_by_size`.
std::vector<Integer> plain_counts(const Board& board, Kind kind);

/// A board with one component, whose diagonals of one slope have these ascending lengths.
Board ferrers_board(const std::vector<int>& lengths);

/// A square board on which each cell is a wall with that chance. Cells that are left alone become
/// walls too, since one of them would rule out total domination.
Board walled_board(std::mt19937_64& random, int side, int percent);

/// Adds up to three bishops, which may attack each other.
Board with_random_bishops(const Board& board, std::mt19937_64& random);

}  // namespace bishops::test
