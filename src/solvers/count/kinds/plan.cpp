#include "solvers/count/kinds/plan.hpp"

#include <algorithm>
#include <atomic>

#include "solvers/count/kinds/choose.hpp"
#include "solvers/count/kinds/combine.hpp"
#include "solvers/count/kinds/ferrers/ferrers.hpp"
#include "solvers/count/kinds/ferrers/smallest.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"
#include "support/saved_work.hpp"

namespace bishops::kinds {
namespace {

/// The memory of running as many factors at once as there are threads.
double bytes_side_by_side(const Plan& plan, const Job& job) {
  double largest = 0;
  double sum = 0;
  for (const Factor& factor : plan) {
    largest = std::max(largest, factor.cost.bytes);
    sum += factor.cost.bytes;
  }
  return std::min(sum, largest * job.threads());
}

bool runs_side_by_side(const Plan& plan, const Job& job) {
  return job.admits({.bytes = bytes_side_by_side(plan, job)});
}

/// Makes the factor's answer go through the checkpoint. `component` tells it from the others.
template <typename Component>
void save_answer(Factor& factor, const Component& component, const Request& request,
                 const Job& job) {
  if (!SavedWork::needs_keys(job) || !factor.compute) return;
  factor.compute = [plain = factor, cells = fingerprint_of(component), request, &job] {
    SavedWork work(job, "component", plain.method, cells, request.kind->name, request.wanted,
                   request.sizes, request.mod);
    return work
        .piece([&] {
          if (plain.method == Method::subsets || plain.method == Method::exhaustive ||
              plain.method == Method::smallest || plain.method == Method::filter) {
            remark_unsaved(job, method_name(plain.method), plain.cost.seconds);
          }
          return plain.compute();
        })
        .value_or(Tally{});
  };
}

}  // namespace

Plan plan_square(const Board& board, const Request& request, Method scan, const Job& job) {
  const std::uint64_t side = board.sides()[0].to_uint64().value_or(UINT64_MAX);
  const Estimate cost = square_scan_cost(static_cast<double>(side), request, scan);
  Plan plan;
  for (const Color color : {Color::black, Color::white}) {
    if (board.color().value_or(color) != color || side < (color == Color::black ? 1 : 2)) continue;
    // The colours of an even board are mirror images.
    if (side % 2 == 0 && !plan.empty()) {
      plan.back().copies = 2;
      break;
    }
    const auto compute = [side, color, request, scan, &job] {
      const Ferrers shape =
          square_shape(static_cast<std::uint32_t>(side), side % 2 == 0 ? Color::black : color);
      if (scan != Method::smallest) return count_by_scan(shape, request, scan, job);
      Tally smallest = count_smallest(shape, *request.kind->smallest, job);
      if (smallest.counts.empty())
        throw_failed_check("no placement meets the bound at side {}", side);
      return smallest;
    };
    plan.emplace_back(scan, cost, compute);
    save_answer(plan.back(), std::tuple(side, color), request, job);
  }
  return plan;
}

Plan plan_subboards(const std::vector<Subboard>& subboards, const Request& request,
                    const std::function<Choice(std::size_t)>& choice, const Job& job) {
  double cells = 0;
  for (const Subboard& subboard : subboards) cells += static_cast<double>(subboard.edges.size());
  Plan plan(subboards.size());
  std::atomic<std::size_t> end = plan.size();
  job.parallel_for(plan.size(), [&](std::size_t index, unsigned) {
    job.check();
    if (index >= end) return;
    const double share = static_cast<double>(subboards[index].edges.size()) / cells;
    plan[index] = choose_method(subboards[index], request, choice(index), share, job);
    plan[index].copies = subboards[index].copies;
    save_answer(plan[index], std::tie(subboards[index].edges, subboards[index].placed), request,
                job);
    if (job.admits(plan[index].cost)) return;
    for (std::size_t seen = end; index < seen && !end.compare_exchange_weak(seen, index + 1);) {
    }
  });
  plan.resize(end);
  return plan;
}

Estimate cost_of(const Plan& plan, const Job& job) {
  Estimate whole;
  double longest = 0;
  double on_one_core = 0;
  for (const Factor& factor : plan) {
    whole = in_turn(std::move(whole),
                    {method_name(factor.method), factor.cost.seconds, factor.cost.bytes});
    longest = std::max(longest, factor.cost.seconds);
    on_one_core += factor.cost.seconds * factor.workers;
  }
  if (runs_side_by_side(plan, job)) {
    whole.seconds = std::max(longest, job.elapsed(0, on_one_core));
    whole.bytes = bytes_side_by_side(plan, job);
  }
  return whole;
}

void admit(const Plan& plan, const Request& request, std::string_view work, const Job& job) {
  const Estimate cost = cost_of(plan, job);
  if (job.admits(cost)) return;
  const auto dearest = std::ranges::max_element(plan, {}, [&](const Factor& factor) {
    return std::pair(!job.admits(factor.cost), factor.cost.seconds);
  });
  job.admit(cost, work, advice_on(dearest->method, request, job));
}

Tally run(const Plan& plan, const Request& request, const Job& job) {
  std::vector<TallyPower> answers(plan.size());
  const auto compute = [&](std::size_t index, unsigned) {
    answers[index] = {plan[index].compute(), plan[index].copies};
  };
  if (runs_side_by_side(plan, job)) {
    job.parallel_for(plan.size(), compute);
  } else {
    for (std::size_t index = 0; index < plan.size(); ++index) compute(index, 0);
  }
  require_pieces(job);
  return combine(std::move(answers), request, job);
}

}  // namespace bishops::kinds
