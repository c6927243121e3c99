// Minimal total dominating placements: every cell is attacked, and each bishop attacks a cell that
// no other does.
//
// That cell is the witness of a leaf, or holds a bishop that is attacked only once. So in the
// diagonal graph each group of bishops is one of two things.
//
//   - A pair: two bishops that attack each other and no third.
//   - A spider: a centre with legs, each of which ends in a leaf with a witness. A short leg is one
//     bishop. A long leg is two, and the diagonal that they share is its knee.
//
// A path of three bishops is a spider in two ways, so the rules take it as two knees that meet. Any
// other centre has three or more legs, or two long ones.
#include <algorithm>
#include <span>

#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/specs/registry.hpp"
#include "solvers/count/kinds/sweep/witness_rules.hpp"

namespace bishops::kinds {
namespace {

bool has_spare_attacker(const Position& position) {
  for (CellSet rest = position.bishops; rest != 0; rest &= rest - 1) {
    if ((position.attacks[std::countr_zero(rest)] & ~position.attacked_twice) == 0) return true;
  }
  return false;
}

class SpiderRules final : public WitnessRules {
  // A centre that needs one more leg of any length is `needs_second`.
  static constexpr Label half_pair = first_label_past_witnesses;
  static constexpr Label knee_without_leaf = half_pair + 1;
  static constexpr Label knee_without_center = half_pair + 2;
  static constexpr Label one_short_leg = half_pair + 3;
  static constexpr Label one_long_leg = half_pair + 4;
  /// From here on, each label is on two diagonals, which hold one bishop and need a parallel one.
  static constexpr Label first_parallel_label = half_pair + 5;

  /// What a bishop is to one of its diagonals.
  enum class End { pair_end, pair_middle, leaf, shin, thigh, short_leg, long_leg };

  static Label as(End end, Label witnessed) {
    const Label label = without_witness(witnessed);
    const auto one_of_two = [&](Label after_first, Label before_second) {
      return label == needs_first ? after_first : label == before_second ? finished : stays_empty;
    };
    switch (end) {
      case End::pair_end:
        return label == needs_first ? finished : stays_empty;
      case End::pair_middle:
        return one_of_two(half_pair, half_pair);
      case End::leaf:
        return as_witnessed_leaf(witnessed);
      case End::shin:
        return one_of_two(knee_without_center, knee_without_leaf);
      case End::thigh:
        return one_of_two(knee_without_leaf, knee_without_center);
      case End::short_leg:
      case End::long_leg:
        break;
    }
    const bool is_long = end == End::long_leg;
    if (label == needs_first) return is_long ? one_long_leg : one_short_leg;
    if (label == one_long_leg && is_long) return takes_more;
    if (label == one_long_leg || label == one_short_leg) return needs_second;
    return with_bishop(label, Role::hub);
  }

  void leave_free(const Step& step, const SweepState& state,
                  std::vector<Move>& moves) const override {
    if (awaits_parallel(step, state) && !step.has_parallel_left) return;
    if (is_dominated(step, state)) moves.push_back({with_witnesses(step, state), false});
  }

  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override {
    const Label first = state.labels[step.ends[0]];
    const Label second = state.labels[step.ends[1]];
    const auto add = [&](End one, End other) {
      add_bishop(step, state, {as(one, first), as(other, second)}, moves);
      if (one != other) add_bishop(step, state, {as(other, first), as(one, second)}, moves);
    };
    if (step.is_loop()) return add(End::pair_middle, End::pair_middle);
    if (awaits_parallel(step, state)) return add_bishop(step, state, {finished, finished}, moves);
    add(End::pair_end, End::pair_middle);
    add(End::leaf, End::shin);
    add(End::leaf, End::short_leg);
    add(End::thigh, End::long_leg);
    add(End::thigh, End::thigh);
    if (step.has_parallel_left && without_witness(first) == needs_first &&
        without_witness(second) == needs_first) {
      const auto labels = std::span(state.labels).first(step.slots_during);
      Label unused = first_parallel_label;
      while (std::ranges::count(labels, unused) != 0) ++unused;
      add_bishop(step, state, {unused, unused}, moves);
    }
  }

  static bool awaits_parallel(const Step& step, const SweepState& state) {
    const Label first = state.labels[step.ends[0]];
    return !step.is_loop() && first >= first_parallel_label && first == state.labels[step.ends[1]];
  }

  bool are_alike(Label first, Label second) const override {
    return first == second || std::min(first, second) >= first_parallel_label;
  }
};

}  // namespace

constinit const KindSpec minimal_total_dominating_spec{
    .name = "minimal-total-dominating",
    .components = Across::product,
    .exhaustive = count_sets<attacks_board, has_spare_attacker>,
    .rules = rules_of<SpiderRules>,
    .dominates = true,
    .sparse = true,
    .same_smallest = Kind::total_dominating,
    .bishops_per_diagonal = 2.0 / 3,
    .scans = {&minimal_total_scan},
};

}  // namespace bishops::kinds
