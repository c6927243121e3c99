#include "solvers/count/symmetry/burnside.hpp"

#include <algorithm>
#include <map>

#include "board/subgraph.hpp"
#include "board/surface.hpp"
#include "board/symmetry.hpp"
#include "solvers/count/matchings/board_graph.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"
#include "support/pace.hpp"

namespace bishops::matchings {
namespace {

struct DiagonalOrbits {
  std::vector<DiagonalId> least;  ///< for each diagonal, the least in its orbit
  std::vector<int> size;
};

DiagonalOrbits diagonal_orbits(const DiagonalGraph& graph, const Symmetry& symmetry) {
  DiagonalOrbits orbits{std::vector<DiagonalId>(graph.diagonals()),
                        std::vector<int>(graph.diagonals())};
  std::vector<DiagonalId> orbit;
  for (DiagonalId first = 0; first < graph.diagonals(); ++first) {
    if (orbits.size[first] != 0) continue;
    orbit.clear();
    DiagonalId diagonal = first;
    do {
      orbit.push_back(diagonal);
      diagonal = image(graph, graph.names[diagonal], symmetry);
    } while (diagonal != first);
    for (const DiagonalId member : orbit) {
      orbits.least[member] = first;
      orbits.size[member] = static_cast<int>(orbit.size());
    }
  }
  return orbits;
}

/// Marks the cell's orbit, by Surface::index, and returns its size. That is 0 if it was marked.
int mark_orbit(Cell cell, const Symmetry& symmetry, const Surface& surface,
               std::vector<bool>& marked) {
  int size = 0;
  for (; !marked[surface.index(cell)]; cell = symmetry(cell), ++size)
    marked[surface.index(cell)] = true;
  return size;
}

// A fixed placement is a union of orbits of cells. An orbit of s cells is free of attacks when it
// lies on 2s different diagonals: two orbits of s, which makes it an edge of the quotient graph, or
// one orbit of 2s, which makes it a loop. Cells at which a diagonal crosses itself need only s
// diagonals, so their orbit becomes an edge to a vertex of its own.
std::vector<Factor> quotient_factors(const Board& board, const DiagonalGraph& graph,
                                     const Symmetry& symmetry, const Request& request,
                                     const Job& job) {
  const DiagonalOrbits orbits = diagonal_orbits(graph, symmetry);
  std::map<int, std::vector<std::uint32_t>> cells_by_diagonal_orbit_size;
  const Surface surface(board);
  std::vector<bool> marked(static_cast<std::size_t>(surface.area()));
  Pace pace(job);
  for (std::uint32_t cell = 0; cell < graph.cells.size(); ++cell) {
    pace.spend(30);
    const auto [down, up] = graph.edges[cell];
    const int size = orbits.size[down];
    const int cells = mark_orbit(graph.cells[cell], symmetry, surface, marked);
    const bool is_loop = down != up && orbits.least[down] == orbits.least[up];
    if (orbits.size[up] == size && size == (is_loop ? 2 * cells : cells)) {
      cells_by_diagonal_orbit_size[size].push_back(cell);
    }
  }
  std::vector<Factor> factors;
  for (const auto& [size, cells] : cells_by_diagonal_orbit_size) {
    DiagonalGraph quotient = subgraph(graph, cells, orbits.least);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!graph.edges[cells[i]].is_loop()) continue;
      quotient.edges[i].up = quotient.diagonals();
      quotient.names.push_back({quotient.cells[i], Slope::up});
    }
    add_factors(hinted_graph(board, quotient, job), {size, size / 2}, request, factors, job);
  }
  return factors;
}

void add_multiple_of(const Tally& tally, std::uint64_t factor, Tally& sum) {
  if (tally.counts.empty()) return;
  sum.counts.resize(std::max<std::size_t>(sum.counts.size(), tally.window().most - sum.least + 1));
  for (std::size_t i = 0; i < tally.counts.size(); ++i) {
    add_product(sum.counts[tally.least - sum.least + i], tally.counts[i], factor);
  }
}

}  // namespace

PlannedCount plan_classes(const Board& board, const Request& request,
                          const std::function<PlannedCount(const Request&)>& plan_all,
                          const Job& job) {
  const std::vector<Symmetry> group = symmetries(board);
  const std::size_t order = group.size();
  if (order == 1) return plan_all(request);
  // The sum is divided by the order of the group, which may share a factor with the modulus.
  Request fixed = request;
  if (fixed.modulus) *fixed.modulus *= order;

  const DiagonalGraph graph = open_graph(board, job);
  PlannedCount whole = plan_all(fixed);
  std::vector<std::pair<PlannedCount, std::uint64_t>> terms{{whole, 1}};
  for (const auto& [symmetry, conjugates] : classes_of(group, job)) {
    if (!job.admits(whole.estimate)) break;
    PlannedCount term = plan_factors(quotient_factors(board, graph, symmetry, fixed, job), fixed,
                                     "counting symmetric placements", job);
    whole.estimate = in_turn(std::move(whole.estimate), term.estimate);
    if (whole.repeated_method.empty()) whole.repeated_method = term.repeated_method;
    terms.emplace_back(std::move(term), conjugates);
  }
  whole.by_components = true;
  if (!job.admits(whole.estimate)) return {whole.estimate};
  whole.run = [terms = std::move(terms), request, order](const Job& running) {
    Tally sum{request.window.least, {}};
    for (const auto& [term, conjugates] : terms)
      add_multiple_of(term.run(running), conjugates, sum);
    for (mpz_class& count : sum.counts) {
      if (count % order != 0) throw_failed_check("Burnside's sum is not a count of classes");
      count /= order;
    }
    return trimmed(std::move(sum), request.window, request.modulus);
  };
  return whole;
}

}  // namespace bishops::matchings
