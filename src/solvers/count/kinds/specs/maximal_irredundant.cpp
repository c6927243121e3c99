// Maximal irredundant placements: irredundant, and not so with any further bishop.
//
// The bishops form stars, as in irredundant.cpp, where a witness is now the empty diagonal itself.
// Let the diagonal graph have no loop and no triangle, and name three things.
//
//   critical   an empty diagonal that is the sole witness of some hub's leaf
//   exposed    any other empty diagonal that crosses an empty one
//   inviting   a hub, or a diagonal of a lone bishop whose other diagonal has a witness
//
// A further bishop needs a cell of its own, so one of its diagonals was empty and crosses an empty
// one. That must not be critical, so it is exposed. Its other diagonal is exposed too, or becomes a
// hub of leaves with witnesses, and so is inviting. A placement is therefore maximal exactly if no
// exposed diagonal crosses an exposed or an inviting one.
//
// With a triangle, one bishop can take two witnesses from a leaf. No label can remember which two,
// so there the irredundant placements are listed and tested.
#include <algorithm>

#include "graph/traversal.hpp"
#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/filter.hpp"
#include "solvers/count/kinds/specs/registry.hpp"
#include "solvers/count/kinds/specs/star_forest.hpp"
#include "solvers/count/kinds/sweep/rules.hpp"

namespace bishops::kinds {
namespace {

bool takes_no_more(const Position& position) {
  for (CellSet rest = position.all & ~position.bishops; rest != 0; rest &= rest - 1) {
    if (!has_spare_bishop(position.with_bishop(std::countr_zero(rest)))) return false;
  }
  return true;
}

/// An occupied diagonal guesses its Bearing when it first meets an empty one, and keeps to it.
class ExposureRules final : public Rules {
  // Empty diagonals. One that is not critical starts as `stays_empty`.
  static constexpr Label exposed = 1;
  static constexpr Label invited = 2;  // crosses an inviting diagonal, and so must not be exposed
  static constexpr Label critical = 3;
  static constexpr Label to_be_critical = 4;
  static constexpr Label opening = 5;  // not yet told from `unmet` and `to_be_critical`
  // Diagonals with their bishops, or the first of them.
  static constexpr Label hub = 6;
  static constexpr Label inviting = 7;
  static constexpr Label settled = 8;
  static constexpr Label blind = 9;  // may meet no further empty diagonal
  static constexpr Label young_hub = 10;
  static constexpr Label inviting_needs_witness = 11;
  static constexpr Label needs_witness = 12;
  static constexpr Label leaf_unmet = 13;
  // Diagonals whose first bishop is still to come.
  static constexpr Label unmet = 14;
  static constexpr Label met_as_sole_leaf = 15;
  static constexpr Label met_as_inviting = 16;
  static constexpr Label met_once = 17;
  static constexpr Label met_twice = 18;

  enum class Bearing { neutral, sole_leaf, inviting };
  enum class Role { hub, leaf, lone_inviting, lone_beside_blind, lone_blind };
  static constexpr Label impossible = 255;

  static bool is_empty(Label label) { return label <= to_be_critical; }
  static bool is_critical(Label label) { return label == critical || label == to_be_critical; }

  /// An occupied diagonal after it meets an empty one.
  static Label after_witness(Label label, Bearing bearing) {
    switch (bearing) {
      case Bearing::sole_leaf:
        return label == unmet ? met_as_sole_leaf : label == leaf_unmet ? blind : impossible;
      case Bearing::inviting:
        if (label == unmet || label == met_as_inviting) return met_as_inviting;
        if (label == inviting || label == inviting_needs_witness) return inviting;
        return label == hub || label == young_hub ? label : impossible;
      case Bearing::neutral:
        break;
    }
    if (label == unmet) return met_once;
    if (label == met_once || label == met_twice) return met_twice;
    if (label == leaf_unmet) return needs_witness;
    return label == needs_witness || label == settled ? settled : impossible;
  }

  /// The empty one after the same meeting.
  static Label as_witness(Label label, Bearing bearing) {
    if (bearing == Bearing::sole_leaf) return is_critical(label) ? critical : impossible;
    if (bearing == Bearing::neutral || is_critical(label)) return label;
    return label == exposed ? impossible : invited;
  }

  static Label beside_empty(Label label, Label other) {
    if (is_critical(label)) return label;
    return label == invited || !is_critical(other) ? impossible : exposed;
  }

  static Label as(Role role, Label label) {
    const bool is_unmet = label == unmet || label == opening;
    switch (role) {
      case Role::hub:
        if (is_unmet || label == met_as_inviting) return young_hub;
        return label == young_hub || label == hub ? hub : impossible;
      case Role::leaf:
        if (is_unmet) return leaf_unmet;
        if (label == met_as_sole_leaf) return blind;
        return label == met_once ? needs_witness : label == met_twice ? settled : impossible;
      case Role::lone_inviting:
        return is_unmet ? inviting_needs_witness : label == met_as_inviting ? inviting : impossible;
      case Role::lone_beside_blind:
        if (is_unmet) return needs_witness;
        return label == met_once || label == met_twice ? settled : impossible;
      case Role::lone_blind:
        break;
    }
    return is_unmet ? blind : impossible;
  }

  static void add_move(const Step& step, const SweepState& state, Label first, Label second,
                       bool bishop, std::vector<Move>& moves) {
    if (first == impossible || second == impossible) return;
    moves.push_back({state, bishop});
    moves.back().state.labels[step.ends[0]] = first;
    moves.back().state.labels[step.ends[1]] = second;
  }

  Label occupied_label(const SweepState&, std::size_t) const override { return opening; }

  void leave_free(const Step& step, const SweepState& state,
                  std::vector<Move>& moves) const override {
    for (const std::uint8_t end : step.ends) {
      if (state.labels[end] != opening) continue;
      SweepState told = state;
      for (const Label label : {to_be_critical, unmet}) {
        told.labels[end] = label;
        leave_free(step, told, moves);
      }
      return;
    }
    const Label first = state.labels[step.ends[0]];
    const Label second = state.labels[step.ends[1]];
    const auto add = [&](Label one, Label other) {
      add_move(step, state, one, other, false, moves);
    };
    // Two diagonals meet once, however many cells they share.
    if (step.has_parallel_left || (!is_empty(first) && !is_empty(second)))
      return add(first, second);
    if (is_empty(first) && is_empty(second)) {
      return add(beside_empty(first, second), beside_empty(second, first));
    }
    for (const Bearing bearing : {Bearing::neutral, Bearing::sole_leaf, Bearing::inviting}) {
      const auto after = [&](Label label) {
        return is_empty(label) ? as_witness(label, bearing) : after_witness(label, bearing);
      };
      add(after(first), after(second));
    }
  }

  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override {
    const Label first = state.labels[step.ends[0]];
    const Label second = state.labels[step.ends[1]];
    const auto add = [&](Role one, Role other) {
      add_move(step, state, as(one, first), as(other, second), true, moves);
      if (one != other) add_move(step, state, as(other, first), as(one, second), true, moves);
    };
    add(Role::hub, Role::leaf);
    add(Role::lone_inviting, Role::lone_inviting);
    add(Role::lone_beside_blind, Role::lone_blind);
    add(Role::lone_blind, Role::lone_blind);
  }

  bool close(const Step&, Label label, SweepState&) const override {
    return label <= critical || (label >= hub && label <= blind);
  }

  void simplify(const Step&, SweepState&) const override {}
};

bool has_no_loop_or_triangle(const Subboard& subboard, const Job& job) {
  if (two_coloring(subboard.vertices(), subboard.neighbors)) return true;
  std::vector<Vertex> marked_by(subboard.vertices(), no_vertex);
  Pace pace(job);
  for (Vertex line = 0; line < subboard.vertices(); ++line) {
    for (const Vertex other : subboard.neighbors[line]) marked_by[other] = line;
    for (const Vertex other : subboard.neighbors[line]) {
      pace.spend(subboard.neighbors[other].size());
      const auto is_marked = [&](Vertex third) { return marked_by[third] == line; };
      if (std::ranges::any_of(subboard.neighbors[other], is_marked)) return false;
    }
  }
  return true;
}

Filter::Test maximality_test(const DiagonalGraph& graph) {
  return [forest = StarForest(graph)](const CellIndices& bishops) mutable {
    return !forest.further_cell(bishops);
  };
}

constexpr Filter maximal_among_irredundant{Kind::irredundant, has_no_loop_or_triangle,
                                           maximality_test};

}  // namespace

constinit const KindSpec maximal_irredundant_spec{
    .name = "maximal-irredundant",
    .components = Across::product,
    .exhaustive = count_sets<takes_no_more, has_spare_bishop>,
    .rules = rules_of<ExposureRules>,
    .sparse = true,
    .bishops_per_diagonal = 0.5,
    .scans = {&maximal_irredundant_scan},
    .filter = &maximal_among_irredundant,
};

}  // namespace bishops::kinds
