#include "solvers/count/matchings/methods.hpp"

#include <algorithm>
#include <bitset>
#include <optional>

#include "solvers/count/matchings/complement.hpp"
#include "solvers/count/matchings/complete.hpp"
#include "solvers/count/matchings/component_key.hpp"
#include "solvers/count/matchings/patterns/patterns.hpp"
#include "solvers/count/matchings/ranked/table.hpp"
#include "solvers/count/matchings/ryser/ryser.hpp"
#include "solvers/count/matchings/tree/tree.hpp"

namespace bishops::matchings {
namespace {

enum Method : std::uint8_t {
  complete,
  patterns,
  complement,
  ryser,
  ranked,
  dense,
  tree,
  method_count
};
using Methods = std::bitset<method_count>;

Methods only(Method method) {
  return Methods().set(method);
}

Methods allowed_by(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::ranked:
      return only(ranked);
    case Algorithm::dense:
      return only(dense);
    case Algorithm::tree:
      return only(tree);
    case Algorithm::automatic:
    case Algorithm::general:
    case Algorithm::exhaustive:
    case Algorithm::recurrence:
    case Algorithm::transform:
    case Algorithm::multi_prime:
    case Algorithm::polynomial:
    case Algorithm::differences:
    case Algorithm::remainder_tree:
      break;
  }
  return Methods().set();
}

struct Offer {
  Method method = patterns;
  Work work;
  Order order;  ///< of a sweep
};

/// Among many walls the tree nearly always wins, and takes less time than a dry run of a sweep.
bool is_cut_up(const ClassGraph& graph) {
  constexpr std::size_t min_classes = 100;
  constexpr std::size_t max_links_a_class = 5;  // a random board with 20% walls
  std::size_t links = 0;
  for (const VertexClass& one : graph) links += one.links.size();
  return graph.size() >= min_classes && links <= max_links_a_class * graph.size();
}

/// On a smaller or sparser graph, a table takes less time than planning the methods for dense ones.
bool is_large_and_dense(const ClassGraph& graph) {
  constexpr double min_vertices = 32;
  constexpr double min_mean_degree = 4;
  double vertices = 0;
  double ends = 0;
  for (ClassId id = 0; id < graph.size(); ++id) {
    vertices += graph[id].size;
    ends += graph[id].size * degree(graph, id);
  }
  return vertices >= min_vertices && ends >= min_mean_degree * vertices;
}

/// Each method that is planned sets the bar for the next, which bounds that one's search. With
/// `varied`, a method goes another way than it did there.
std::vector<Offer> offers_for(const Factor& factor, Methods allowed, double to_beat,
                              const Offer* varied, const Job& job) {
  const ClassGraph& graph = factor.component.graph;
  const Scope& scope = factor.scope;
  std::vector<Offer> offers;
  const auto offer = [&](Method method, Work work, const Order& order = {}) {
    to_beat = std::min(to_beat, work.cycles);
    offers.push_back({method, std::move(work), order});
  };
  if (allowed[complete] && varied == nullptr) offer(complete, complete_graph_work(graph, scope));
  if (allowed[patterns]) offer(patterns, patterns_work(graph, scope, varied != nullptr));
  if (is_large_and_dense(graph)) {
    if (allowed[ryser]) offer(ryser, ryser_work(graph, scope, varied != nullptr));
    if (allowed[complement]) {
      offer(complement, complement_work(graph, scope, to_beat, varied != nullptr, job));
    }
  }

  std::optional<DenseMethod> dense_method;
  if (allowed[dense]) dense_method.emplace(graph, scope);
  OrderChooser chooser(graph, scope,
                       {.ranked = allowed[ranked],
                        .dense = dense_method ? &*dense_method : nullptr,
                        .to_beat = to_beat,
                        .avoided = varied != nullptr ? &varied->order : nullptr},
                       job);
  const bool sweeps = allowed[ranked] || allowed[dense];
  const auto offer_tree = [&] {
    if (auto plan = plan_tree(graph, TreeCost(scope, false),
                              std::min(to_beat, chooser.best().cycles()), varied ? 1 : 0, job)) {
      offer(tree, tree_work(std::move(*plan), scope));
    }
    chooser.compete_with(to_beat);
  };
  const bool tree_first = allowed[tree] && is_cut_up(graph);
  if (tree_first) offer_tree();
  if (sweeps) chooser.try_simple_orders(factor.suggested);
  if (allowed[tree] && !tree_first) offer_tree();
  if (sweeps) chooser.search();

  const SweepPlan& sweep = chooser.best();
  if (std::isfinite(sweep.ranked.cycles))
    offer(ranked, ranked_work(graph, scope, sweep), sweep.order);
  // Writing the passes takes time, so they are written only where they may be wanted.
  if (dense_method && sweep.dense_cycles < to_beat) {
    offer(dense, dense_method->work(sweep.order, best_instruction_set(), job), sweep.order);
  }
  return offers;
}

Offer best_offer(const Factor& factor, Methods allowed, double to_beat, const Offer* varied,
                 const Job& job) {
  std::vector<Offer> offers = offers_for(factor, allowed, to_beat, varied, job);
  std::erase_if(offers, [&](const Offer& offer) { return offer.work.cycles >= to_beat; });
  if (offers.empty()) return {};
  std::ranges::stable_sort(offers, {}, [](const Offer& offer) { return offer.work.cycles; });
  const auto admitted = std::ranges::find_if(
      offers, [&](const Offer& offer) { return job.admits(offer.work.estimate(job)); });
  return std::move(admitted != offers.end() ? *admitted : offers.front());
}

}  // namespace

Work ranked_work(const ClassGraph& graph, const Scope& scope, const SweepPlan& plan) {
  constexpr double step_worth_sharing = 10 * cycles_for_threads;
  return {.method = "ranked table",
          .cycles = plan.ranked.cycles,
          .bytes = sizeof(mp_limb_t) * plan.ranked.peak_words,
          .shares_threads = plan.ranked.widest_step >= step_worth_sharing,
          .run = [&graph, &scope, plan](bool threaded, Progress& progress) {
            Sweep sweep(graph, plan.order, scope);
            TableFiller filler(scope, threaded, progress);
            SavedWork saved(progress.job(), "ranked table",
                            component_key(graph, scope, progress.job()), plan.order);
            return count_by_table(sweep, static_cast<std::size_t>(plan.ranked.peak_words), filler,
                                  saved);
          }};
}

ComponentPlan plan_component(const Factor& factor, const Request& request, double to_beat,
                             const Job& job) {
  Offer usual = best_offer(factor, allowed_by(request.algorithm), to_beat, nullptr, job);
  if (!request.avoids_usual_method || std::isinf(usual.work.cycles)) return {std::move(usual.work)};

  // Another method is a better check than another order, so it may cost much more: enough for the
  // ranked table to check the dense one.
  constexpr double always_affordable = 1e9;
  constexpr double affordable_factor = 100;
  const double affordable =
      std::clamp(affordable_factor * usual.work.cycles, always_affordable, hopeless_cycles);
  Offer other = best_offer(factor, ~only(usual.method), affordable, &usual, job);
  if (std::isinf(other.work.cycles) && usual.method != ranked) {
    // The smallest components have only one order.
    other = best_offer(factor, only(ranked), always_affordable, nullptr, job);
  }
  if (job.admits(other.work.estimate(job))) return {std::move(other.work)};
  other = best_offer(factor, only(usual.method), hopeless_cycles, &usual, job);
  return {std::move(std::isinf(other.work.cycles) ? usual.work : other.work), true};
}

}  // namespace bishops::matchings
