// The sweep's rules for kinds whose bishops are connected: two open diagonals share a label if
// bishops already join them. A kind adds `leave_free`.
#pragma once

#include "solvers/count/kinds/sweep/rules.hpp"

namespace bishops::kinds {

class ConnectedRules : public Rules {
 protected:
  /// The values of `SweepState::stage`.
  enum Stage : std::uint8_t { no_bishop_yet, has_bishop, is_complete };

  Label occupied_label(const SweepState& state, std::size_t slot) const override;
  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override;
  bool close(const Step& step, Label label, SweepState& state) const override;
  void simplify(const Step& step, SweepState& state) const override;
  bool are_alike(Label first, Label second) const override {
    return (first == stays_empty) == (second == stays_empty);
  }
};

}  // namespace bishops::kinds
