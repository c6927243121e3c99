#include "solvers/count/matchings/factors.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <numeric>

#include "arithmetic/tasks.hpp"
#include "solvers/count/matchings/component_key.hpp"
#include "solvers/count/matchings/count_bits.hpp"
#include "solvers/count/matchings/methods.hpp"
#include "solvers/count/matchings/product.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"

namespace bishops::matchings {
namespace {

std::int64_t bound_in_bishops(const Factor& factor) {
  return size_bound(factor.component.graph, factor.scope.measure) * factor.unit;
}

/// Roughly the length of the longest count.
double rough_bits(const std::vector<Factor>& factors, const Request& request) {
  if (request.modulus) return static_cast<double>(mpz_sizeinbase(request.modulus->get_mpz_t(), 2));
  double bits = 0;
  double ends = 2;
  for (const Factor& factor : factors) {
    const ClassGraph& graph = factor.component.graph;
    for (ClassId id = 0; id < graph.size(); ++id) {
      const double vertices = graph[id].size * static_cast<double>(factor.component.copies());
      bits += vertices * std::log2(1 + degree(graph, id)) / 2;
      ends += vertices * degree(graph, id);
    }
  }
  return request.by_size ? std::min(bits, request.window.most * std::log2(ends)) : bits;
}

}  // namespace

void add_factors(const HintedGraph& graph, Measure measure, const Request& request,
                 std::vector<Factor>& factors, const Job& job) {
  for (IsomorphismClass& component :
       distinct_components(graph.twins, !request.second_opinion, job)) {
    const bool looped = has_loops(component.graph);
    if (degree(component.graph, 0) == 0) continue;  // diagonals of the colour that is left out
    const std::int64_t unit = looped ? std::gcd(measure.edge, measure.loop) : measure.edge;
    const Measure in_units{measure.edge / unit, looped ? measure.loop / unit : 1};
    Order suggested(graph.keys.empty() ? 0 : component.graph.size());
    std::iota(suggested.begin(), suggested.end(), 0);
    std::ranges::stable_sort(suggested, {},
                             [&](ClassId id) { return graph.keys[component.occurrences[id]]; });
    factors.push_back(
        {std::move(component),
         unit,
         {.measure = request.by_size ? in_units : Measure{0, 0}, .modulus = request.modulus},
         std::move(suggested)});
  }
}

Estimate assign_windows(std::vector<Factor>& factors, const Request& request) {
  std::int64_t most = 0;
  std::size_t copies = 0;
  for (Factor& factor : factors) {
    factor.scope.window.most = bound_in_bishops(factor);
    most += factor.scope.window.most * static_cast<std::int64_t>(factor.component.copies());
    copies += factor.component.copies();
  }
  for (Factor& factor : factors) {
    const Window own{0, factor.scope.window.most};
    const Window wanted = own.within(factor_window(request.window, most - own.most));
    factor.scope.window = wanted.empty() ? Window{0, -1}
                                         : Window{(wanted.least + factor.unit - 1) / factor.unit,
                                                  wanted.most / factor.unit};
  }
  if (copies < 2) return {};
  // GMP packs a product into one integer, and its transform takes several times that size.
  constexpr double bytes_a_term = 200;
  constexpr double seconds_a_bit = 2e-9;
  const auto terms = static_cast<double>(
      1 + std::max<std::int64_t>(0, std::min(request.window.most, most - request.window.least)));
  const double bits = rough_bits(factors, request);
  return {.seconds = terms * bits * seconds_a_bit, .bytes = terms * (bytes_a_term + bits)};
}

Tally count_factor(const Factor& factor, const Work& work, bool threaded, Progress& progress) {
  if (!work.run) throw_size_limit("counting on this board is out of reach");
  const Job& job = progress.job();
  SavedWork saved(job, work.method, component_key(factor.component.graph, factor.scope, job));
  if (Tally tally; saved.recall(tally)) {
    progress.skip(work.cycles);
    return tally;
  }
  const auto count = [&] { return trimmed(work.run(threaded, progress), factor.scope.window); };
  return work.has_pieces ? saved.result(count) : saved.piece(count).value_or(Tally{});
}

PlannedCount plan_factors(std::vector<Factor> factors, const Request& request,
                          std::string_view stage, const Job& job, double to_beat) {
  const auto kept = std::make_shared<std::vector<Factor>>(std::move(factors));
  const Estimate multiplying = assign_windows(*kept, request);
  if (std::ranges::any_of(*kept, [](const Factor& one) { return one.scope.window.empty(); })) {
    return plan_known({});
  }

  // The largest come first, for they are the likeliest to be out of reach.
  const auto classes = [](const Factor& factor) { return factor.component.graph.size(); };
  std::ranges::stable_sort(*kept, std::greater(), classes);
  constexpr std::size_t classes_for_threads = 30;
  const bool threaded = kept->size() > 1 && classes(kept->front()) >= classes_for_threads;
  std::vector<ComponentPlan> plans(kept->size(), {.work = {.cycles = 0}});
  std::atomic<bool> out_of_reach = !job.admits(multiplying);
  run_tasks(job, threaded, kept->size(), [&](std::size_t index) {
    if (out_of_reach && index > 0) return;
    job.check();
    plans[index] = plan_component((*kept)[index], request, to_beat, job);
    if (!job.admits(plans[index].work.estimate(job))) out_of_reach = true;
  });

  std::vector<Power> powers;
  std::string repeated_method;
  for (std::size_t index = 0; index < plans.size(); ++index) {
    Work& work = plans[index].work;
    if (plans[index].repeats_method && repeated_method.empty()) repeated_method = work.method;
    work.run = [kept, index, planned = work](bool alone, Progress& progress) {
      const Factor& factor = (*kept)[index];
      return stretched(count_factor(factor, planned, alone, progress), factor.unit);
    };
    powers.push_back({std::move(work), (*kept)[index].component.copies()});
  }
  PlannedCount count = plan_product(std::move(powers), request, stage, job);
  count.estimate = in_turn(std::move(count.estimate), multiplying);
  count.repeated_method = std::move(repeated_method);
  count.by_components = true;
  return count;
}

}  // namespace bishops::matchings
