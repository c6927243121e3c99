#include <algorithm>
#include <limits>
#include <span>

#include "solvers/count/kinds/filter.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "solvers/count/kinds/request.hpp"
#include "solvers/count/kinds/sweep/builder.hpp"
#include "solvers/count/kinds/sweep/walk.hpp"
#include "support/errors.hpp"

namespace bishops::kinds {
namespace {

/// The placements of each source in turn.
class ChainedSources final : public PlacementSource {
 public:
  explicit ChainedSources(std::vector<std::unique_ptr<PlacementSource>> sources)
      : sources_(std::move(sources)) {}

  const CellIndices* next() override {
    for (; current_ < sources_.size(); ++current_) {
      if (const CellIndices* const cells = sources_[current_]->next()) return cells;
    }
    return nullptr;
  }

 private:
  std::vector<std::unique_ptr<PlacementSource>> sources_;
  std::size_t current_ = 0;
};

struct FinishedSweep {
  std::vector<Step> steps;
  Diagram diagram;
};

/// One sweep runs through all the subboards, so that a size can be shared out among them.
FinishedSweep sweep_through(std::span<const Subboard> subboards, const KindSpec& kind,
                            const Size& size, const Job& job) {
  const auto admit = [&](const Estimate& cost) {
    job.admit(cost, fmt::format("listing the {} placements of this board", kind.name),
              sweep_limits());
  };
  const Estimate too_wide{.seconds = std::numeric_limits<double>::infinity()};
  std::size_t cells = 0;
  for (const Subboard& subboard : subboards) cells += subboard.edges.size();
  if (cells > max_swept_cells) admit(too_wide);
  std::vector<Step> steps;
  double fewest = 0;
  for (const Subboard& subboard : subboards) {
    std::optional<Steps> plan = plan_steps(subboard, job);
    if (!plan) admit(too_wide);
    for (Step& step : std::move(plan).value_or(Steps{}).steps) {
      step.edge = subboard.original_edges[step.edge];
      steps.push_back(std::move(step));
    }
    fewest += extent_of(subboard, kind).likely_fewest;
  }
  DiagramBuilder builder(std::move(steps), kind.rules());
  const DiagramSize projected = builder.probe(max_probed_states, job);
  Estimate cost = builder.cost(projected);
  // For one size, each state gets a bit for every size from the least up to it.
  const std::uint64_t k = size.value.to_uint64().value_or(UINT64_MAX);
  if (k <= cells)
    cost.bytes += projected.states * std::max(static_cast<double>(k) - fewest, 0.0) / 8;
  admit(cost);
  Diagram diagram = builder.finish(job);
  return {std::move(builder.steps()), std::move(diagram)};
}

/// Turns "the fewest" or "the most" bishops in any one of the sweeps into a number.
Size extreme_over(const std::vector<FinishedSweep>& sweeps, const Size& size, const Job& job) {
  const bool is_min = size.rule == Size::Rule::min;
  if (!is_min && size.rule != Size::Rule::max) return size;
  std::vector<std::size_t> sizes;
  for (const FinishedSweep& sweep : sweeps) {
    const std::uint32_t price = Prices(sweep.diagram, is_min, job).least();
    if (price != Prices::no_path) sizes.push_back(is_min ? price : sweep.steps.size() - price);
  }
  if (sizes.empty()) return size;
  return is_min ? std::ranges::min(sizes) : std::ranges::max(sizes);
}

}  // namespace

std::unique_ptr<PlacementSource> list(const Board& board, const DiagonalGraph& graph,
                                      const KindSpec& kind, const Size& size, const Job& job) {
  if (kind.independent) require_placed_independent(board, graph);
  const std::vector<Subboard> subboards = split_board(graph, kind, job);
  return rules_hold(kind, subboards, job) ? list_in(graph, subboards, kind, size, job)
                                          : list_filtered(graph, subboards, kind, size, job);
}

std::unique_ptr<PlacementSource> list_in(const DiagonalGraph& graph,
                                         std::span<const Subboard> subboards, const KindSpec& kind,
                                         const Size& size, const Job& job) {
  const auto walk = [&](FinishedSweep sweep, const Size& wanted) {
    return walk_paths(graph, std::move(sweep.steps), std::move(sweep.diagram), kind.rules(), wanted,
                      job);
  };
  if (kind.components == Across::product) {
    return walk(sweep_through(subboards, kind, size, job), size);
  }
  std::vector<FinishedSweep> sweeps;
  sweeps.reserve(subboards.size());
  for (const Subboard& subboard : subboards) {
    sweeps.push_back(sweep_through({&subboard, 1}, kind, size, job));
  }
  const Size wanted = extreme_over(sweeps, size, job);
  std::vector<std::unique_ptr<PlacementSource>> sources;
  sources.reserve(sweeps.size());
  for (FinishedSweep& sweep : sweeps) sources.push_back(walk(std::move(sweep), wanted));
  return std::make_unique<ChainedSources>(std::move(sources));
}

}  // namespace bishops::kinds
