#include "board/attackers.hpp"

#include <algorithm>
#include <unordered_map>

#include "support/pace.hpp"

namespace bishops {

std::vector<Attackers> attackers_of_cells(const DiagonalGraph& graph,
                                          std::span<const std::uint32_t> bishops, const Job& job) {
  const auto pair_at = [&](std::size_t cell) {
    const auto [low, high] = std::minmax(graph.edges[cell].down, graph.edges[cell].up);
    return std::uint64_t{low} << 32 | high;
  };
  const auto add = [](Attackers& to, const Attackers& more, int times) {
    to = {to.count + times * more.count, to.sum + times * more.sum};
  };
  std::vector<Attackers> on_line(graph.diagonals());
  // Those that lie on both of a cell's diagonals would otherwise attack it twice.
  std::unordered_map<std::uint64_t, Attackers> on_both;
  Pace pace(job);
  for (const std::uint32_t cell : bishops) {
    pace.spend(100);
    add(on_line[graph.edges[cell].down], {1, cell}, 1);
    if (graph.edges[cell].is_loop()) continue;
    add(on_line[graph.edges[cell].up], {1, cell}, 1);
    add(on_both[pair_at(cell)], {1, cell}, 1);
  }
  std::vector<Attackers> attackers(graph.edges.size());
  for (std::size_t cell = 0; cell < attackers.size(); ++cell) {
    pace.spend(20);
    const auto [down, up] = graph.edges[cell];
    attackers[cell] = on_line[down];
    if (down == up) continue;
    add(attackers[cell], on_line[up], 1);
    if (on_line[down].count == 0 || on_line[up].count == 0) continue;
    if (const auto both = on_both.find(pair_at(cell)); both != on_both.end())
      add(attackers[cell], both->second, -1);
  }
  for (const std::uint32_t cell : bishops) add(attackers[cell], {1, cell}, -1);
  return attackers;
}

}  // namespace bishops
