// Dominating placements: every cell is occupied or attacked. They are the edge dominating sets of
// the diagonal graph.
#include <algorithm>

#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/ferrers/smallest.hpp"
#include "solvers/count/kinds/specs/registry.hpp"
#include "solvers/count/kinds/subsets.hpp"
#include "solvers/count/kinds/sweep/degree_rules.hpp"
#include "solvers/count/kinds/tree/model.hpp"

namespace bishops::kinds {
namespace {

class DominatingRules final : public DegreeRules {
  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override {
    if (state.labels[step.ends[0]] == finished || state.labels[step.ends[1]] == finished) return;
    add_bishop(step, state, {takes_more, takes_more}, moves);
  }
};

struct DominatingLabels {
  /// A bare diagonal is to be occupied, and has no bishop in this part.
  enum { empty, bare, held };
  static constexpr int closing[] = {1, 0, 1};

  static std::optional<int> join(int a, int b) {
    if ((a == empty) != (b == empty)) return std::nullopt;
    return std::max(a, b);
  }

  static int cell(int a, int b, bool bishop) {
    return bishop ? a == held && b == held : std::max(a, b) == bare;
  }
};

/// An occupied diagonal is one that is free to hold any bishops, minus one that is barred and holds
/// none. Every cell can check that alone, so tables join entry by entry.
struct AlternatingDominatingLabels {
  enum { empty, free, barred };
  static constexpr int closing[] = {1, 1, -1};

  static std::optional<int> join(int a, int b) { return a == b ? std::optional(a) : std::nullopt; }

  static int cell(int a, int b, bool bishop) {
    return bishop ? a == free && b == free : a != empty || b != empty;
  }
};

constexpr TreeModel dominating_tree{&label_model<DominatingLabels>,
                                    &label_model<AlternatingDominatingLabels>};

}  // namespace

constinit const KindSpec dominating_spec{
    .name = "dominating",
    .components = Across::product,
    .exhaustive = count_sets<covers_board>,
    .rules = rules_of<DominatingRules>,
    .dominates = true,
    .fills_from = 1,
    .smallest_by_search = DominateQuery{},
    .bishops_per_diagonal = 0.5,
    .scans = {&dominating_scan},
    .smallest = &smallest_dominating,
    .subsets = &dominating_by_subsets,
    .tree = &dominating_tree,
};

}  // namespace bishops::kinds
