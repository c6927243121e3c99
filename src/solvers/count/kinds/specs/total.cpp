// Total dominating placements: every cell is attacked. So the bishops dominate, and each shares a
// diagonal with another.
#include <algorithm>

#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/ferrers/smallest.hpp"
#include "solvers/count/kinds/specs/registry.hpp"
#include "solvers/count/kinds/sweep/degree_rules.hpp"
#include "solvers/count/kinds/tree/model.hpp"

namespace bishops::kinds {
namespace {

class TotalRules final : public DegreeRules {
  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override {
    add_in_roles(step, state, {Role::leaf, Role::hub}, moves);
    add_in_roles(step, state, {Role::hub, Role::leaf}, moves);
    add_in_roles(step, state, {Role::hub, Role::hub}, moves);
  }
};

struct TotalLabels {
  /// A bare diagonal is to be occupied, and has no bishop in this part. A leaf has its only one. A
  /// young hub has one of several, and a hub two or more.
  enum { empty, bare, leaf, young_hub, hub };
  static constexpr int closing[] = {1, 0, 1, 0, 1};

  static std::optional<int> join(int a, int b) {
    const auto [low, high] = std::minmax(a, b);
    if (high == empty || low == bare) return high;
    return low >= young_hub ? std::optional<int>(hub) : std::nullopt;
  }

  static int cell(int a, int b, bool bishop) {
    const auto [low, high] = std::minmax(a, b);
    return bishop ? low >= leaf && high == young_hub : high == bare;
  }
};

/// An occupied diagonal is one that is free to hold any bishops, minus one that is barred and holds
/// none. On top of that, any bishops may be declared alone on both their diagonals, at the weight
/// −1 each. The other cells of such a diagonal see it as barred.
struct AlternatingTotalLabels {
  enum { empty, free, barred, lone };
  static constexpr int closing[] = {1, 1, -1, 1};

  static std::optional<int> join(int a, int b) {
    const auto [low, high] = std::minmax(a, b);
    return low == barred || (low == high && low != lone) ? std::optional(high) : std::nullopt;
  }

  static int cell(int a, int b, bool bishop) {
    if (!bishop) return a != lone && b != lone && (a != empty || b != empty);
    return a != b ? 0 : a == free ? 1 : a == lone ? -1 : 0;
  }
};

constexpr TreeModel total_tree{&label_model<TotalLabels>, &label_model<AlternatingTotalLabels>};

}  // namespace

constinit const KindSpec total_dominating_spec{
    .name = "total-dominating",
    .components = Across::product,
    .exhaustive = count_sets<attacks_board>,
    .rules = rules_of<TotalRules>,
    .dominates = true,
    .fills_from = 2,
    .smallest_by_search = DominateQuery{.total = true},
    .bishops_per_diagonal = 2.0 / 3,
    .scans = {&total_dominating_scan},
    .smallest = &smallest_total_dominating,
    .tree = &total_tree,
};

}  // namespace bishops::kinds
