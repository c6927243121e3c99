#include "solvers/count/kinds/filter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solvers/count/kinds/choose.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "support/errors.hpp"
#include "support/pace.hpp"

namespace bishops::kinds {
namespace {

class FilteredSource final : public PlacementSource {
 public:
  FilteredSource(std::unique_ptr<PlacementSource> wider, Filter::Test test)
      : wider_(std::move(wider)), test_(std::move(test)) {}

  const CellIndices* next() override {
    const CellIndices* cells = wider_->next();
    while (cells != nullptr && !test_(*cells)) cells = wider_->next();
    return cells;
  }

 private:
  std::unique_ptr<PlacementSource> wider_;
  Filter::Test test_;
};

/// Infinite if even their number takes long to find, for then they are far too many to list.
double wider_placements(const Subboard& subboard, const KindSpec& kind, double share,
                        const Job& job) {
  constexpr double quick_seconds = 0.5;
  const Factor total = choose_method(subboard, {&spec(kind.filter->wider)}, {}, share, job);
  if (total.cost.seconds > quick_seconds || !job.admits(total.cost)) return INFINITY;
  const mpz_class placements = total.compute().at(0);
  return fits_signed_word(placements) ? placements.get_d() : INFINITY;
}

/// A round figure, from Klein bottles on a Zen 4.
double testing_seconds(double placements, std::size_t cells) {
  constexpr double seconds_per_cell = 40e-9;
  return placements * static_cast<double>(cells) * seconds_per_cell;
}

Tally count_filtered(Subboard subboard, const Request& request, const Job& job) {
  DiagonalGraph graph;
  graph.names.resize(subboard.vertices());
  for (const auto [down, up] : subboard.edges) graph.edges.push_back({down, up});
  std::iota(subboard.original_edges.begin(), subboard.original_edges.end(), 0);
  const Filter& filter = *request.kind->filter;
  FilteredSource source(list_in(graph, {&subboard, 1}, spec(filter.wider), {}, job),
                        filter.test_on(graph));
  std::vector<std::uint64_t> found(subboard.edges.size() + 1);
  while (const CellIndices* const cells = source.next()) ++found[cells->size()];
  return answer_from_sizes(request, extent_of(subboard, *request.kind), found);
}

}  // namespace

bool rules_hold(const KindSpec& kind, std::span<const Subboard> subboards, const Job& job) {
  return kind.filter == nullptr || std::ranges::all_of(subboards, [&](const Subboard& subboard) {
           return kind.filter->rules_hold(subboard, job);
         });
}

std::optional<Factor> plan_filter(const Subboard& subboard, const Request& request, double share,
                                  const Job& job) {
  if (request.kind->filter == nullptr) return std::nullopt;
  const double placements = wider_placements(subboard, *request.kind, share, job);
  return Factor{Method::filter,
                {.seconds = testing_seconds(placements, subboard.edges.size())},
                [&subboard, request, &job] { return count_filtered(subboard, request, job); }};
}

std::unique_ptr<PlacementSource> list_filtered(const DiagonalGraph& graph,
                                               std::span<const Subboard> subboards,
                                               const KindSpec& kind, const Size& size,
                                               const Job& job) {
  double placements = 1;
  for (const Subboard& subboard : subboards) {
    placements *=
        wider_placements(subboard, kind, 1.0 / static_cast<double>(subboards.size()), job);
    job.admit({.seconds = testing_seconds(placements, graph.edges.size())},
              fmt::format("listing the {} placements of this board", kind.name), filter_limits);
  }
  Size wanted = size;
  if (size.rule == Size::Rule::min || size.rule == Size::Rule::max) {
    const Request extreme{
        &kind, size.rule == Size::Rule::min ? Request::Wanted::fewest : Request::Wanted::most};
    std::int64_t bishops = 0;
    for (const Subboard& subboard : subboards)
      bishops += count_filtered(subboard, extreme, job).least;
    wanted = bishops;
  }
  return std::make_unique<FilteredSource>(
      list_in(graph, subboards, spec(kind.filter->wider), wanted, job),
      kind.filter->test_on(graph));
}

}  // namespace bishops::kinds
