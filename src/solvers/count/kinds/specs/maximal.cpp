// Maximal placements: no bishop attacks another, and none can be added. They are the maximal
// matchings of the diagonal graph.
#include <algorithm>

#include "board/subgraph.hpp"
#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/ferrers/smallest.hpp"
#include "solvers/count/kinds/specs/registry.hpp"
#include "solvers/count/kinds/subsets.hpp"
#include "solvers/count/kinds/sweep/degree_rules.hpp"
#include "solvers/count/kinds/symmetry/square_maximal.hpp"
#include "solvers/count/kinds/tree/model.hpp"

namespace bishops::kinds {
namespace {

bool has_attack(const Position& position) {
  return (position.bishops & position.attacked) != 0;
}

class MaximalRules final : public DegreeRules {
  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override {
    if (state.labels[step.ends[0]] != needs_first) return;
    if (state.labels[step.ends[1]] != needs_first) return;
    add_bishop(step, state, {finished, finished}, moves);
  }
};

/// Drops the free cells that a placed bishop attacks. Each placed bishop's cell is then a component
/// of its own, which every maximal placement fills anyway.
DiagonalGraph without_attacked_cells(const DiagonalGraph& graph) {
  std::vector<std::uint32_t> cells = open_cells(graph);
  cells.insert(cells.end(), graph.placed.begin(), graph.placed.end());
  std::ranges::sort(cells);
  DiagonalGraph rest = subgraph(graph, cells);
  rest.placed.clear();
  return rest;
}

struct MaximalLabels {
  /// A bare diagonal is to be occupied, and has no bishop in this part.
  enum { empty, bare, held };
  static constexpr int closing[] = {1, 0, 1};

  static std::optional<int> join(int a, int b) {
    if ((a == empty) != (b == empty) || (a == held && b == held)) return std::nullopt;
    return std::max(a, b);
  }

  static int cell(int a, int b, bool bishop) {
    return bishop ? a == held && b == held : std::max(a, b) == bare;
  }
};

constexpr TreeModel maximal_tree{&label_model<MaximalLabels>};

}  // namespace

constinit const KindSpec maximal_spec{
    .name = "maximal",
    .components = Across::product,
    .exhaustive = count_sets<covers_board, has_attack>,
    .rules = rules_of<MaximalRules>,
    .dominates = true,
    .independent = true,
    .sparse = true,
    .largest_are_maximum = true,
    .smallest_by_search = DominateQuery{.independent = true},
    .bishops_per_diagonal = 0.5,
    .without_placed = without_attacked_cells,
    .scans = {&maximal_scan},
    .smallest = &smallest_maximal,
    .subsets = &maximal_by_subsets,
    .tree = &maximal_tree,
    .fixed_on_square = maximal_fixed_on_square,
};

}  // namespace bishops::kinds
