#include "solvers/count/kinds/symmetry/by_listing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "board/symmetry.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "solvers/count/kinds/solve.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"
#include "support/pace.hpp"

namespace bishops::kinds {
namespace {

Request exact(Request request) {
  request.mod.reset();
  return request;
}

}  // namespace

Tally classes_by_listing(const Board& board, const Request& request, const Job& job) {
  const std::vector<Symmetry> group = symmetries(board);
  const Tally all = solve(board, exact(request), {}, job);
  const mpz_class placements = std::accumulate(all.counts.begin(), all.counts.end(), mpz_class());
  if (placements == 0) return {};
  if (placements > to_mpz(max_classified_placements)) {
    throw_size_limit(
        "this needs a list of the {} placements, and the limit for that is {} million; there are "
        "{}, so ask for one size",
        request.kind->name, max_classified_placements / 1'000'000,
        describe_number(to_integer(placements)));
  }
  const bool is_total = request.wanted == Request::Wanted::total;
  const Size size = is_total || all.counts.size() > 1 ? Size() : Size(all.least);
  const DiagonalGraph graph = diagonal_graph(board, job);
  const std::unique_ptr<PlacementSource> source = list(board, graph, *request.kind, size, job);
  Tally classes{all.least, Polynomial(all.counts.size())};
  std::uint64_t members = 0;
  std::vector<Cell> cells;
  Pace pace(job);
  while (const CellIndices* const indices = source->next()) {
    cells.clear();
    for (const std::uint32_t index : *indices) cells.push_back(graph.cells[index]);
    pace.spend(10 * group.size() * cells.size());
    if (!is_least_image(cells, group)) continue;
    ++classes.counts.at(is_total ? 0 : cells.size() - all.least);
    const auto fixes = [&](const Symmetry& symmetry) { return image(cells, symmetry) == cells; };
    members += group.size() / std::ranges::count_if(group, fixes);
  }
  if (placements != to_mpz(members)) {
    throw_failed_check("the classes of {} placements of {} do not add up to their number",
                       request.kind->name, board.name());
  }
  return classes;
}

Estimate listing_cost(const Board& board, const Request& request, const Job& job) {
  constexpr double seconds_per_placement = 1.4e-6;  // from the maximal ones of the chessboard
  const double listed =
      std::min<double>(max_classified_placements, std::exp2(to_mpz(board.cell_count()).get_d()));
  return in_turn(Solution(board, exact(request), {}, job).cost(),
                 {"listing", seconds_per_placement * listed});
}

}  // namespace bishops::kinds
