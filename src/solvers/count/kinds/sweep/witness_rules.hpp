// What the sweep's rules share for kinds in which a leaf may need a witness: a free cell at which
// it crosses an empty diagonal or itself, and which its bishop alone therefore attacks.
#pragma once

#include "solvers/count/kinds/sweep/degree_rules.hpp"

namespace bishops::kinds {

class WitnessRules : public DegreeRules {
 protected:
  static constexpr Label has_witness = first_own_label;        // as `needs_first`, with a witness
  static constexpr Label needs_witness = first_own_label + 1;  // has its bishop, and no witness yet
  static constexpr Label first_label_past_witnesses = first_own_label + 2;

  /// The state after the cell is left free.
  static SweepState with_witnesses(const Step& step, const SweepState& state) {
    SweepState after = state;
    for (int side = 0; side < 2; ++side) {
      if (!step.is_loop() && state.labels[step.ends[1 - side]] != stays_empty) continue;
      Label& label = after.labels[step.ends[side]];
      if (label == needs_first) label = has_witness;
      if (label == needs_witness) label = finished;
    }
    return after;
  }

  /// For a diagonal that has no use for one.
  static Label without_witness(Label label) { return label == has_witness ? needs_first : label; }

  /// `stays_empty` if the diagonal cannot take a bishop in that role.
  static Label as_witnessed_leaf(Label label) {
    if (label == needs_first) return needs_witness;
    return label == has_witness ? finished : stays_empty;
  }
};

}  // namespace bishops::kinds
