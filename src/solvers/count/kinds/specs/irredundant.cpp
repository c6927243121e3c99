// Irredundant placements: each bishop covers a cell that no other does. Those that dominate are the
// minimal dominating placements.
//
// The bishops form stars in the diagonal graph. A lone bishop is needed for its own cell. In a
// larger star each leaf needs a witness: a cell that only its bishop attacks, which is one where
// the leaf crosses an empty diagonal or itself.
#include <algorithm>

#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/specs/registry.hpp"
#include "solvers/count/kinds/sweep/witness_rules.hpp"
#include "solvers/count/kinds/tree/model.hpp"

namespace bishops::kinds {
namespace {

bool any_position(const Position&) {
  return true;
}

template <bool dominates>
class StarRules final : public WitnessRules {
  void leave_free(const Step& step, const SweepState& state,
                  std::vector<Move>& moves) const override {
    if (dominates && !is_dominated(step, state)) return;
    moves.push_back({with_witnesses(step, state), false});
  }

  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override {
    const Label first = state.labels[step.ends[0]];
    const Label second = state.labels[step.ends[1]];
    add_bishop(step, state, {as(Role::leaf, first), as(Role::leaf, second)}, moves);
    if (step.is_loop()) return;
    add_bishop(step, state, {as_witnessed_leaf(first), as(Role::hub, second)}, moves);
    add_bishop(step, state, {as(Role::hub, first), as_witnessed_leaf(second)}, moves);
  }

  static Label as(Role role, Label label) { return with_bishop(without_witness(label), role); }
};

template <bool dominates>
struct StarLabels {
  enum {
    empty,
    bare,         // is to be occupied, and has no bishop in this part
    witnessed,    // the same, with a witness
    unwitnessed,  // a hub's leaf, with its bishop and no witness
    finished,     // has its only bishop, which is needed
    young_hub,    // has one bishop of several
    hub,
  };
  static constexpr int closing[] = {1, 0, 0, 0, 1, 0, 1};

  static std::optional<int> join(int a, int b) {
    const auto [low, high] = std::minmax(a, b);
    if (low == witnessed && high == unwitnessed) return finished;
    if (high == empty || low == bare || low == witnessed) return high;
    return low >= young_hub ? std::optional<int>(hub) : std::nullopt;
  }

  static int cell(int a, int b, bool bishop) {
    const auto [low, high] = std::minmax(a, b);
    if (!bishop && high == empty) return !dominates;
    if (!bishop) return (low == empty && high == witnessed) || (low == bare && high == bare);
    return (low == finished && high == finished) || (low == unwitnessed && high == young_hub);
  }

  static int loop(int label, bool bishop) {
    return bishop ? label == finished : label == witnessed || (label == empty && !dominates);
  }
};

/// Here a hub takes any number of bishops, so that it joins entry by entry. Each of them stands on
/// a leaf with a witness, which is any leaf minus a blind one: a leaf that has no witness.
///
/// That leaves two errors to mend. A hub without bishops is cancelled by the bare leaf, which
/// closes at −1. A lone bishop has been counted once for each of its diagonals that has a witness,
/// which is 2 − b times if b of them are blind. The weights −1 between two leaves, and 1 between a
/// leaf and a blind one, add b − 1.
template <bool dominates>
struct AlternatingStarLabels {
  enum { empty, hub, bare_leaf, bare_blind, leaf, blind };
  static constexpr int closing[] = {1, 1, -1, 0, 1, 1};

  static std::optional<int> join(int a, int b) {
    const auto [low, high] = std::minmax(a, b);
    const bool fits = (low == high && low < leaf) || (low == bare_leaf && high == leaf) ||
                      (low == bare_blind && high == blind);
    return fits ? std::optional(high) : std::nullopt;
  }

  static int cell(int a, int b, bool bishop) {
    const auto [low, high] = std::minmax(a, b);
    if (!bishop && high == empty) return !dominates;
    if (!bishop) return high < leaf && (low != empty || high == hub || high == bare_leaf);
    if (high < leaf || (low != hub && low != leaf)) return 0;
    return (low == hub) == (high == leaf) ? 1 : -1;
  }

  static int loop(int label, bool bishop) {
    if (label == empty) return !bishop && !dominates;
    return bishop ? label == leaf : label == hub || label == bare_leaf;
  }
};

template <bool dominates>
constexpr TreeModel star_tree{&label_model<StarLabels<dominates>>,
                              &label_model<AlternatingStarLabels<dominates>>};

}  // namespace

constinit const KindSpec irredundant_spec{
    .name = "irredundant",
    .components = Across::product,
    .exhaustive = count_sets<any_position, has_spare_bishop>,
    .rules = rules_of<StarRules<false>>,
    .sparse = true,
    .bishops_per_diagonal = 0,
    .scans = {&irredundant_scan, &irredundant_direct_scan},
    .tree = &star_tree<false>,
};

constinit const KindSpec minimal_dominating_spec{
    .name = "minimal-dominating",
    .components = Across::product,
    .exhaustive = count_sets<covers_board, has_spare_bishop>,
    .rules = rules_of<StarRules<true>>,
    .dominates = true,
    .sparse = true,
    .same_smallest = Kind::dominating,
    .bishops_per_diagonal = 0.5,
    .scans = {&minimal_scan, &minimal_direct_scan},
    .tree = &star_tree<true>,
};

}  // namespace bishops::kinds
