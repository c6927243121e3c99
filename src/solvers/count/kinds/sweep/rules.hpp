// Each kind as rules on the labels of the open diagonals. A label may hold a promise, such as to
// stay empty, and a placement keeps exactly one set of promises, so it is one path of moves.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solvers/count/kinds/sweep/steps.hpp"

namespace bishops::kinds {

using Label = std::uint8_t;
inline constexpr Label stays_empty = 0;

/// Its first 1 + slots bytes identify it.
struct SweepState {
  std::uint8_t stage =
      0;  ///< for rules that need more than labels; below 128, and 0 when no diagonal is open
  std::array<Label, max_open_diagonals + 2> labels{};
};

/// A way to take a step. The state has the slots of the step itself.
struct Move {
  SweepState state;
  bool bishop = false;
};

/// For each slot, the diagonal that its label belongs to.
using SlotOwners = std::array<DiagonalId, max_open_diagonals + 2>;

class Rules {
 public:
  virtual ~Rules() = default;

  /// Replaces `moves`, always in the same order.
  void list_moves(const Step& step, const SweepState& from, std::vector<Move>& moves) const;

  /// The state after a move, in one form for all exchanges of twins. `owners`, if given, follow
  /// their labels.
  SweepState settle(const Step& step, const SweepState& moved, SlotOwners* owners = nullptr) const;

 protected:
  /// Whether one of the cell's diagonals is to be occupied.
  static bool is_dominated(const Step& step, const SweepState& state) {
    return state.labels[step.ends[0]] != stays_empty || state.labels[step.ends[1]] != stays_empty;
  }

  /// The label of a diagonal that opens and is to be occupied; `stays_empty` if it may not be.
  virtual Label occupied_label(const SweepState& state, std::size_t slot) const = 0;
  /// Adds the move that puts no bishop on the cell, if the kind allows it.
  virtual void leave_free(const Step& step, const SweepState& state,
                          std::vector<Move>& moves) const = 0;
  /// Adds the moves that put a bishop on the cell, where neither diagonal stays empty.
  virtual void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const = 0;
  /// Whether an occupied diagonal has kept its promise. Its slot is already cleared.
  virtual bool close(const Step& step, Label label, SweepState& state) const = 0;
  /// Rewrites the labels in the new slots to an equivalent form that more states share.
  virtual void simplify(const Step& step, SweepState& state) const = 0;
  /// Whether a symmetry can take a diagonal with one of these labels to one with the other.
  virtual bool are_alike(Label first, Label second) const { return first == second; }

 private:
  void list_untied_moves(const Step& step, const SweepState& from, std::vector<Move>& moves) const;
  void add_moves(const Step& step, const SweepState& state, std::vector<Move>& moves) const;
  bool close_ends(const Step& step, SweepState& state) const;
};

/// For `KindSpec::rules`.
template <typename KindRules>
const Rules& rules_of() {
  static const KindRules rules{};
  return rules;
}

}  // namespace bishops::kinds
