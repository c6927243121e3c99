// The order of a sweep's cells, and which diagonals are twins after each.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "graph/traversal.hpp"
#include "solvers/count/kinds/subboard.hpp"

namespace bishops::kinds {

/// Names a diagonal's suffix: the list of the diagonals that it crosses in the cells still to come,
/// in the order of those cells. 0 is the empty list.
using SuffixId = std::uint32_t;

/// A cell's turn, with what its two diagonals have left afterwards.
struct Turn {
  std::uint32_t edge = 0;
  std::array<SuffixId, 2> suffixes{};
  std::array<std::uint32_t, 2> next_turns{};
  double width = 0;
};

struct Schedule {
  std::vector<Turn> turns;
  std::size_t suffixes = 0;
  double nominal_states = std::numeric_limits<double>::infinity();
};

/// In which order a diagonal meets those that are twins after it.
enum class TwinOrder { by_number, longest_first };

/// `nominal_states` stays infinite if more than `max_open` diagonals are open at once.
Schedule schedule_for(const Subboard& subboard, const Order& order, TwinOrder twins,
                      std::size_t max_open);

}  // namespace bishops::kinds
