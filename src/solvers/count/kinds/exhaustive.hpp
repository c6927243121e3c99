// Every set of cells in turn, tested against the kind's definition.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "solvers/count/kinds/request.hpp"
#include "solvers/count/kinds/subboard.hpp"
#include "support/pace.hpp"

namespace bishops::kinds {

inline constexpr std::size_t max_exhaustive_cells = 30;

/// Bit i stands for cell i of a subboard.
using CellSet = std::uint32_t;

/// Some bishops on a subboard, as a definition sees them.
struct Position {
  const CellSet* attacks = nullptr;  ///< for each cell, the others that it attacks
  CellSet all = 0;
  CellSet bishops = 0;
  CellSet attacked = 0;
  CellSet attacked_twice = 0;

  Position with_bishop(std::size_t cell) const {
    return {attacks, all, bishops | 1U << cell, attacked | attacks[cell],
            attacked_twice | (attacked & attacks[cell])};
  }
};

inline bool attacks_board(const Position& position) {
  return position.attacked == position.all;
}

/// Whether the others cover all that some bishop covers.
inline bool has_spare_bishop(const Position& position) {
  const CellSet covered_once = ~(position.bishops | position.attacked_twice);
  for (CellSet rest = position.bishops & position.attacked; rest != 0; rest &= rest - 1) {
    if ((position.attacks[std::countr_zero(rest)] & covered_once) == 0) return true;
  }
  return false;
}

inline bool covers_board(const Position& position) {
  return (position.bishops | position.attacked) == position.all;
}

/// Whether attacks lead from each bishop to every other.
inline bool is_connected(const Position& position) {
  CellSet unreached = position.bishops & (position.bishops - 1);
  for (CellSet open = position.bishops ^ unreached; open != 0 && unreached != 0;) {
    const CellSet reached = position.attacks[std::countr_zero(open)] & unreached;
    open = (open & (open - 1)) | reached;
    unreached ^= reached;
  }
  return unreached == 0;
}

inline bool no_fault(const Position&) {
  return false;
}

std::vector<CellSet> attack_sets(const Subboard& subboard);

using Definition = bool(const Position&);

/// Element k counts the sets of k cells, placed bishops included, that qualify and have no fault.
/// A fault must be one that no further bishop mends, since the search turns back at it.
template <Definition qualifies, Definition has_fault = no_fault>
std::vector<std::uint64_t> count_sets(const Subboard& subboard, const Job& job) {
  const std::vector<CellSet> attacks = attack_sets(subboard);
  std::vector<std::uint64_t> found(attacks.size() + 1);
  CellSet placed = 0;
  for (std::size_t cell = 0; cell < attacks.size(); ++cell) {
    if (subboard.placed[cell]) placed |= 1U << cell;
  }
  Pace pace(job);
  // Tries each cell from `cell` on as that of the next bishop, and then no further bishop.
  const auto extend = [&](const auto& self, std::size_t cell, const Position& at) -> void {
    pace.spend(5);
    for (; cell < attacks.size(); ++cell) {
      const Position next = at.with_bishop(cell);
      if (!has_fault(next)) self(self, cell + 1, next);
      if ((placed >> cell & 1) != 0) return;
    }
    if (qualifies(at)) ++found[std::popcount(at.bishops)];
  };
  extend(extend, 0, Position{attacks.data(), (1U << attacks.size()) - 1});
  return found;
}

/// Empty past `max_exhaustive_cells`.
std::optional<Factor> plan_exhaustive(const Subboard& subboard, const Request& request,
                                      const Job& job);

}  // namespace bishops::kinds
