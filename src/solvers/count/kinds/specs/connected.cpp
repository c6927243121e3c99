// Connected placements: attacks lead from each bishop to every other. If they are to dominate, that
// is asked within each component of the board.
#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/ferrers/smallest.hpp"
#include "solvers/count/kinds/specs/registry.hpp"
#include "solvers/count/kinds/sweep/connected_rules.hpp"
#include "solvers/count/kinds/tree/model.hpp"

namespace bishops::kinds {
namespace {

bool covers_and_connects(const Position& position) {
  return covers_board(position) && is_connected(position);
}

class ConnectedDominatingRules final : public ConnectedRules {
  void leave_free(const Step& step, const SweepState& state,
                  std::vector<Move>& moves) const override {
    if (is_dominated(step, state)) moves.push_back({state, false});
  }
};

bool is_one_piece(const Position& position) {
  return position.bishops != 0 && is_connected(position);
}

class ConnectedSetRules final : public ConnectedRules {
  void leave_free(const Step& step, const SweepState& state,
                  std::vector<Move>& moves) const override {
    const bool is_last_cell = step.sources.empty();
    if (!is_last_cell || state.stage != no_bishop_yet) moves.push_back({state, false});
  }
};

}  // namespace

constinit const KindSpec connected_spec{
    .name = "connected",
    .components = Across::sum,
    .exhaustive = count_sets<is_one_piece>,
    .rules = rules_of<ConnectedSetRules>,
    .bishops_per_diagonal = 0,
    .scans = {&connected_coloring_scan, &connected_merging_scan},
    .tree = &partition_model,
};

constinit const KindSpec connected_dominating_spec{
    .name = "connected-dominating",
    .components = Across::product,
    .exhaustive = count_sets<covers_and_connects>,
    .rules = rules_of<ConnectedDominatingRules>,
    .dominates = true,
    .fills_from = 1,
    .scans = {&connected_dominating_coloring_scan, &connected_dominating_merging_scan},
    .smallest = &smallest_connected_dominating,
    .tree = &partition_model,
};

}  // namespace bishops::kinds
