// A fixed placement is a union of orbits of cells. So the order and the twins are planned on the
// graph of orbits, and each of its steps then becomes one for each cell.
#include "solvers/count/kinds/symmetry/orbit_steps.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace bishops::kinds {
namespace {

/// The cycles of a permutation. Each begins at the first of `starts` that is in it.
struct Cycles {
  Cycles(const std::vector<std::uint32_t>& images, const std::vector<std::uint32_t>& starts)
      : cycle(images.size(), no_vertex), place(images.size()) {
    for (const std::uint32_t start : starts) {
      if (cycle[start] != no_vertex) continue;
      std::vector<std::uint32_t>& own = members.emplace_back();
      for (std::uint32_t at = start; cycle[at] == no_vertex; at = images[at]) {
        cycle[at] = static_cast<std::uint32_t>(members.size() - 1);
        place[at] = static_cast<std::uint32_t>(own.size());
        own.push_back(at);
      }
    }
  }

  std::size_t length_at(std::uint32_t member) const { return members[cycle[member]].size(); }

  std::vector<std::vector<std::uint32_t>> members;
  std::vector<std::uint32_t> cycle;
  std::vector<std::uint32_t> place;
};

/// Orbits are twins only if their members match in turn, so all begin on the same slope.
Cycles diagonal_orbits(const Subboard& subboard, const Automorphism& symmetry) {
  std::vector<Vertex> starts;
  for (const auto end : {&Edge::first, &Edge::second}) {
    for (const Edge& edge : subboard.edges) starts.push_back(edge.*end);
  }
  return {symmetry.vertices, starts};
}

Cycles cell_orbits(const Automorphism& symmetry) {
  std::vector<EdgeId> starts(symmetry.edges.size());
  std::iota(starts.begin(), starts.end(), 0);
  return {symmetry.edges, starts};
}

Subboard graph_of_orbits(const Subboard& subboard, const Cycles& lines, const Cycles& cells) {
  Subboard orbits;
  for (const std::vector<Vertex>& members : lines.members) {
    orbits.original_vertices.push_back(members.front());
    std::array<double, 3>& center = orbits.centers.emplace_back(subboard.centers[members.front()]);
    for (const Vertex member : members) {
      std::ranges::transform(center, subboard.centers[member], center.begin(), std::ranges::min);
    }
  }
  // An orbit of cells joins member i of one orbit to member i + offset of another, for every i.
  std::map<std::array<std::size_t, 4>, std::uint32_t> views;
  const auto view = [&](Vertex own, Vertex other, std::size_t size) {
    const std::size_t period = std::gcd(lines.length_at(own), lines.length_at(other));
    std::size_t offset = (lines.place[other] + period - lines.place[own] % period) % period;
    const bool is_loop = lines.cycle[own] == lines.cycle[other];
    if (is_loop) offset = std::min(offset, period - offset);
    const std::array<std::size_t, 4> seen{is_loop ? no_vertex : lines.cycle[other],
                                          lines.length_at(own), offset, size};
    return views.emplace(seen, views.size()).first->second;
  };
  for (const std::vector<EdgeId>& members : cells.members) {
    const auto [first, second] = subboard.edges[members.front()];
    orbits.edges.push_back({lines.cycle[first], lines.cycle[second]});
    orbits.placed.push_back(subboard.placed[members.front()]);
    orbits.views.push_back(
        {view(first, second, members.size()), view(second, first, members.size())});
  }
  orbits.neighbors = neighbors_of(orbits.vertices(), orbits.edges);
  return orbits;
}

class OrbitUnfolder {
 public:
  OrbitUnfolder(const Subboard& subboard, const Cycles& lines)
      : subboard_(subboard), lines_(lines), cells_left_(subboard.vertices()) {
    for (Vertex line = 0; line < subboard.vertices(); ++line) {
      cells_left_[line] = subboard.neighbors[line].size();
    }
    for (const auto [first, second] : subboard.edges) ++shared_left_[std::minmax(first, second)];
  }

  /// `edge` is that of the step in the graph of orbits. Returns false if the slots run out.
  bool unfold(const Step& whole, Edge edge, std::vector<EdgeId> cells, std::vector<Step>& steps) {
    // One diagonal after another, so that few have taken only some of their cells.
    std::ranges::sort(cells, {}, [&](EdgeId cell) { return subboard_.edges[cell]; });
    std::map<Vertex, int> to_come;
    for (const EdgeId cell : cells) {
      ++to_come[subboard_.edges[cell].first];
      ++to_come[subboard_.edges[cell].second];
    }
    std::map<std::uint32_t, std::uint8_t> first_done;
    for (const EdgeId cell : cells) {
      if (slots_.size() > max_open_diagonals) return false;
      Step& step = steps.emplace_back(take(cell));
      step.width = whole.width;
      step.ties.to_previous = cell != cells.front();
      step.ties.to_next = cell != cells.back();
      for (int side = 0; side < 2; ++side) {
        const Vertex line = slots_[step.ends[side]];
        if (--to_come[line] > 0) continue;
        step.ties.images[side] =
            first_done.emplace(lines_.cycle[line], step.ends[side]).first->second;
      }
    }
    arrange(whole, edge, steps.back());
    return true;
  }

 private:
  std::uint8_t slot_of(Vertex line) {
    const auto slot = static_cast<std::size_t>(std::ranges::find(slots_, line) - slots_.begin());
    if (slot == slots_.size()) slots_.push_back(line);
    return static_cast<std::uint8_t>(slot);
  }

  Step take(EdgeId cell) {
    const auto [first, second] = subboard_.edges[cell];
    Step step{.edge = cell, .placed = subboard_.placed[cell]};
    step.slots_before = static_cast<std::uint8_t>(slots_.size());
    step.ends = {slot_of(first), slot_of(second)};
    step.slots_during = static_cast<std::uint8_t>(slots_.size());
    step.closes[0] = --cells_left_[first] == 0;
    step.closes[1] = first == second ? step.closes[0] : --cells_left_[second] == 0;
    step.has_parallel_left = --shared_left_[std::minmax(first, second)] > 0;
    step.sources.resize(slots_.size());
    std::iota(step.sources.begin(), step.sources.end(), 0);
    return step;
  }

  void arrange(const Step& whole, Edge edge, Step& last) {
    orbits_.resize(whole.slots_during);
    orbits_[whole.ends[0]] = edge.first;
    orbits_[whole.ends[1]] = edge.second;
    std::vector<std::uint32_t> orbits;
    for (const std::uint8_t source : whole.sources) orbits.push_back(orbits_[source]);
    std::vector<Vertex> slots;
    last.sources.clear();
    std::size_t first = 0;
    for (const std::size_t end : whole.group_ends) {
      const std::size_t members = lines_.members[orbits[first]].size();
      last.ties.runs.push_back(static_cast<std::uint8_t>(members));
      for (std::size_t member = 0; member < members; ++member) {
        for (std::size_t twin = first; twin < end; ++twin) {
          slots.push_back(lines_.members[orbits[twin]][member]);
          last.sources.push_back(slot_of(slots.back()));
        }
        last.group_ends.push_back(static_cast<std::uint8_t>(slots.size()));
      }
      first = end;
    }
    slots_ = std::move(slots);
    orbits_ = std::move(orbits);
  }

  const Subboard& subboard_;
  const Cycles& lines_;
  std::vector<std::size_t> cells_left_;
  std::map<std::pair<Vertex, Vertex>, std::size_t> shared_left_;
  std::vector<Vertex> slots_;
  std::vector<std::uint32_t> orbits_;  ///< in the slots of the plan on the graph of orbits
};

}  // namespace

std::optional<Steps> plan_orbit_steps(const Subboard& subboard, const Automorphism& symmetry,
                                      const Job& job) {
  if (subboard.edges.size() > max_swept_cells) return std::nullopt;
  const Cycles lines = diagonal_orbits(subboard, symmetry);
  const Cycles cells = cell_orbits(symmetry);
  const Subboard orbits = graph_of_orbits(subboard, lines, cells);
  const std::optional<Steps> whole = plan_steps(orbits, job);
  if (!whole) return std::nullopt;
  Steps plan{.nominal_states = whole->nominal_states};
  OrbitUnfolder unfolder(subboard, lines);
  for (const Step& step : whole->steps) {
    job.check();
    if (!unfolder.unfold(step, orbits.edges[step.edge], cells.members[step.edge], plan.steps)) {
      return std::nullopt;
    }
  }
  return plan;
}

}  // namespace bishops::kinds
