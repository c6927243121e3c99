#include "solvers/count/kinds/sweep/rules.hpp"

#include <utility>

namespace bishops::kinds {
namespace {

/// Within an orbit of cells, this bit of the stage says that they get bishops.
constexpr std::uint8_t orbit_has_bishops = 128;

void sort_twin_orbits(const Step& step, SweepState& state) {
  std::size_t first = 0;
  std::size_t group = 0;
  for (const std::size_t members : step.ties.runs) {
    const std::size_t twins = step.group_ends[group] - first;
    const auto label = [&](std::size_t twin, std::size_t member) -> Label& {
      return state.labels[first + member * twins + twin];
    };
    const auto follows_greater = [&](std::size_t twin) {
      std::size_t member = 0;
      while (member + 1 < members && label(twin - 1, member) == label(twin, member)) ++member;
      return label(twin - 1, member) > label(twin, member);
    };
    for (std::size_t next = 1; next < twins; ++next) {
      for (std::size_t twin = next; twin > 0 && follows_greater(twin); --twin) {
        for (std::size_t member = 0; member < members; ++member) {
          std::swap(label(twin - 1, member), label(twin, member));
        }
      }
    }
    first += members * twins;
    group += members;
  }
}

}  // namespace

void Rules::list_moves(const Step& step, const SweepState& from, std::vector<Move>& moves) const {
  const OrbitTies& ties = step.ties;
  if (!ties.to_previous && !ties.to_next) return list_untied_moves(step, from, moves);
  SweepState untied = from;
  untied.stage &= ~orbit_has_bishops;
  list_untied_moves(step, untied, moves);
  std::erase_if(moves, [&](const Move& move) {
    const auto differs = [&](int side) {
      return ties.images[side] != OrbitTies::no_slot &&
             !are_alike(move.state.labels[step.ends[side]], move.state.labels[ties.images[side]]);
    };
    return (ties.to_previous && move.bishop != (from.stage >= orbit_has_bishops)) || differs(0) ||
           differs(1);
  });
  for (Move& move : moves) {
    if (ties.to_next && move.bishop) move.state.stage |= orbit_has_bishops;
  }
}

void Rules::list_untied_moves(const Step& step, const SweepState& from,
                              std::vector<Move>& moves) const {
  moves.clear();
  const unsigned opening = step.slots_during - step.slots_before;
  SweepState state = from;
  for (unsigned occupied = 0; occupied < 1U << opening; ++occupied) {
    bool allowed = true;
    for (unsigned i = 0; i < opening; ++i) {
      const std::size_t slot = step.slots_before + i;
      const bool wanted = (occupied >> i & 1) != 0;
      state.labels[slot] = wanted ? occupied_label(from, slot) : stays_empty;
      allowed = allowed && wanted == (state.labels[slot] != stays_empty);
    }
    if (allowed) add_moves(step, state, moves);
  }
  if (!step.closes[0] && !step.closes[1]) return;
  std::size_t kept = 0;
  for (Move& move : moves) {
    if (close_ends(step, move.state)) moves[kept++] = move;
  }
  moves.resize(kept);
}

void Rules::add_moves(const Step& step, const SweepState& state, std::vector<Move>& moves) const {
  if (!step.placed) leave_free(step, state, moves);
  if (state.labels[step.ends[0]] != stays_empty && state.labels[step.ends[1]] != stays_empty) {
    place(step, state, moves);
  }
}

bool Rules::close_ends(const Step& step, SweepState& state) const {
  for (int side = 0; side < 2; ++side) {
    if (!step.closes[side]) continue;
    const Label label = std::exchange(state.labels[step.ends[side]], stays_empty);
    if (label != stays_empty && !close(step, label, state)) return false;
  }
  return true;
}

SweepState Rules::settle(const Step& step, const SweepState& moved, SlotOwners* owners) const {
  if (step.ties.to_next) return moved;
  SweepState state{step.sources.empty() ? std::uint8_t{0} : moved.stage};
  for (std::size_t i = 0; i < step.sources.size(); ++i) {
    state.labels[i] = moved.labels[step.sources[i]];
  }
  if (owners != nullptr) {
    const SlotOwners before = *owners;
    for (std::size_t i = 0; i < step.sources.size(); ++i) (*owners)[i] = before[step.sources[i]];
  }
  simplify(step, state);
  if (!step.ties.runs.empty()) {
    sort_twin_orbits(step, state);
    return state;
  }
  // An insertion sort, since a step leaves few labels out of place.
  std::size_t first = 0;
  for (const std::size_t end : step.group_ends) {
    for (std::size_t next = first + 1; next < end; ++next) {
      for (std::size_t i = next; i > first && state.labels[i - 1] > state.labels[i]; --i) {
        std::swap(state.labels[i - 1], state.labels[i]);
        if (owners != nullptr) std::swap((*owners)[i - 1], (*owners)[i]);
      }
    }
    first = end;
  }
  return state;
}

}  // namespace bishops::kinds
