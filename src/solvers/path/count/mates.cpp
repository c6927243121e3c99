// The moves are decided one at a time, as in Knuth's SIMPATH. Each cell with moves on both sides of
// the sweep has a slot, which says whether the route has come to it, and if it is the end of a
// fragment, where the other end is: its mate.
#include "solvers/path/count/mates.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

#include "graph/components.hpp"
#include "solvers/path/trail.hpp"

namespace bishops::paths {
namespace {

using Slot = std::uint8_t;
constexpr std::size_t max_mate_slots = 120;
constexpr Slot no_slot = 255;

/// What a cell's slot holds. That of a knot is `passed` once one of its moves is left out.
enum : std::uint8_t { unvisited, passed, mate_is_final, first_mate };

struct MateState {
  std::uint8_t is_key = 1;
  bool is_finished = false;
  std::uint8_t final_ends = 0;
  std::uint8_t open_ends = 0;
  std::uint32_t moves = 0;  ///< the odometer's reading
  std::array<std::uint8_t, max_mate_slots> slots{};
};

/// What a cell must have when its last move is decided.
enum class Duty : std::uint8_t { has_moves_left, none, visited, end_of_path };

struct MateStep {
  std::array<Slot, 2> cells{};
  std::array<Duty, 2> duties{};
  Slot knot = no_slot;
  bool ends_knot = false;
  bool is_forced = false;
  std::uint8_t most_final_ends = 0;
  std::uint8_t open_cells = 0;
  std::uint8_t slots = 0;  ///< all from here on are free afterwards
};

/// Hands out the lowest free slot to a cell or a knot, until its last move.
class SlotPool {
 public:
  explicit SlotPool(std::vector<std::uint32_t> moves)
      : moves_left_(std::move(moves)), slots_(moves_left_.size(), no_slot) {}

  /// Empty if there is none.
  std::optional<Slot> slot_of(std::uint32_t user) {
    if (slots_[user] != no_slot) return slots_[user];
    const auto free = std::ranges::find(taken_, false);
    if (free == taken_.end()) return std::nullopt;
    *free = true;
    return slots_[user] = static_cast<Slot>(free - taken_.begin());
  }

  /// Returns whether that was its last move.
  bool pass_move(std::uint32_t user) {
    taken_[slots_[user]] = --moves_left_[user] != 0;
    return moves_left_[user] == 0;
  }

  std::uint8_t in_use() const {
    return static_cast<std::uint8_t>(std::ranges::count(taken_, true));
  }
  std::uint8_t end() const {
    return static_cast<std::uint8_t>(taken_.rend() -
                                     std::find(taken_.rbegin(), taken_.rend(), true));
  }

 private:
  std::vector<std::uint32_t> moves_left_;
  std::vector<Slot> slots_;
  std::array<bool, max_mate_slots> taken_{};
};

/// Empty if the slots run out.
std::optional<std::vector<MateStep>> plan_mate_steps(const Moves& moves, const Order& order,
                                                     const Routes& routes) {
  std::vector<std::uint32_t> place(moves.cells);
  for (std::uint32_t i = 0; i < moves.cells; ++i) place[order[i]] = i;
  std::vector<EdgeId> sequence(moves.edges.size());
  std::iota(sequence.begin(), sequence.end(), 0);
  std::ranges::sort(sequence, {}, [&](EdgeId move) {
    return std::pair<std::uint32_t, std::uint32_t>(
        std::minmax(place[moves.edges[move].first], place[moves.edges[move].second]));
  });
  std::vector<std::uint32_t> degrees(moves.cells + moves.edges.size());
  for (EdgeId move = 0; move < moves.edges.size(); ++move) {
    ++degrees[moves.edges[move].first];
    ++degrees[moves.edges[move].second];
    if (moves.knots[move] != no_vertex) ++degrees[moves.cells + moves.knots[move]];
  }
  SlotPool pool(std::move(degrees));
  const auto is_marked = [&](Vertex cell) { return std::ranges::count(routes.marks, cell) != 0; };
  const Duty unmarked = routes.cells.least == moves.cells ? Duty::visited : Duty::none;
  std::size_t marks_left = routes.marks.size();
  std::vector<MateStep> steps;
  for (const EdgeId move : sequence) {
    const std::array ends{moves.edges[move].first, moves.edges[move].second};
    const bool has_knot = moves.knots[move] != no_vertex;
    const std::array slots{pool.slot_of(ends[0]), pool.slot_of(ends[1]),
                           has_knot ? pool.slot_of(moves.cells + moves.knots[move]) : no_slot};
    if (std::ranges::count(slots, std::optional<Slot>()) != 0) return std::nullopt;
    MateStep& step = steps.emplace_back();
    step.knot = slots[2].value_or(no_slot);
    step.ends_knot = has_knot && pool.pass_move(moves.cells + moves.knots[move]);
    step.is_forced = routes.closed && is_marked(ends[0]) && is_marked(ends[1]);
    for (int side = 0; side < 2; ++side) {
      step.cells[side] = slots[side].value_or(no_slot);
      if (!pool.pass_move(ends[side])) continue;
      marks_left -= is_marked(ends[side]) ? 1 : 0;
      step.duties[side] = !is_marked(ends[side]) ? unmarked
                          : routes.closed        ? Duty::visited
                                                 : Duty::end_of_path;
    }
    step.most_final_ends = static_cast<std::uint8_t>(routes.closed ? 0 : 2 - marks_left);
    step.open_cells = pool.in_use();
    step.slots = pool.end();
  }
  return steps;
}

class MateAutomaton final : public RouteAutomaton {
 public:
  MateAutomaton(std::vector<MateStep> steps, const Routes& routes, std::int64_t cells)
      : steps_(std::move(steps)),
        routes_(routes),
        odometer_(moves_wanted(routes, cells), Window::unbounded / 2) {}

  std::string_view name() const override { return "mates on cells"; }
  Fingerprint identity() const override { return fingerprint_of(name(), steps_, routes_); }
  std::size_t steps() const override { return steps_.size(); }
  std::size_t key_words(std::size_t step) const override {
    return 1 + (steps_[step].slots + 7U) / 8;
  }
  double seconds_per_state() const override { return 400e-9; }

  double log_states(std::size_t step) const override {
    constexpr double per_cell = 1.15;  // from squares, a torus and a cube
    const double cells = steps_[step].open_cells;
    return std::min(per_cell * cells, static_cast<double>(routes_.cells.most) * std::log1p(cells));
  }

  void expand(std::size_t index, const Shard& from, std::size_t record_words,
              LayerBuilder::Inbox& to, Pace& pace) const override {
    const MateStep& step = steps_[index];
    const std::size_t words = index == 0 ? 1 : key_words(index - 1);
    const auto moves_left = static_cast<std::int64_t>(steps_.size() - 1 - index);
    for (std::size_t at = 0; at < from.records.size(); at += record_words) {
      if (from.records[at] == 0) continue;
      pace.spend(100);
      for (const bool is_made : {false, true}) {
        MateState state;
        std::memcpy(static_cast<void*>(&state), &from.records[at], words * sizeof(Word));
        const bool was_finished = state.is_finished;
        if (!decide(step, is_made, state) ||
            !odometer_.can_reach(state.moves, state.is_finished ? 0 : moves_left) ||
            (moves_left == 0 && !state.is_finished)) {
          continue;
        }
        const auto key = std::bit_cast<std::array<Word, sizeof state / sizeof(Word)>>(state);
        to.add(key.data(), &from.records[at + words], state.is_finished == was_finished ? 1 : 2);
      }
    }
  }

 private:
  /// A route through every cell needs no count, and any route has enough moves.
  static Window moves_wanted(const Routes& routes, std::int64_t cells) {
    if (routes.cells.least == cells || routes.cells.length() > 1) return {};
    return routes.cells.shifted(routes.closed ? 0 : -1);
  }

  bool decide(const MateStep& step, bool is_made, MateState& state) const {
    if (is_made ? !make_move(step, state) : step.is_forced) return false;
    if (step.knot != no_slot && !is_made) state.slots[step.knot] = passed;
    if (step.ends_knot && std::exchange(state.slots[step.knot], unvisited) != passed) return false;
    // If both cells close and one is marked, the bound on the final ends holds only after both.
    return close(step.cells[0], step.duties[0], state) &&
           close(step.cells[1], step.duties[1], state) &&
           state.final_ends <= step.most_final_ends && (!state.is_finished || state.open_ends == 0);
  }

  bool make_move(const MateStep& step, MateState& state) const {
    const auto [one, other] = step.cells;
    const std::optional<std::int64_t> moves = odometer_.after(state.moves);
    if (!moves || state.is_finished || state.slots[one] == passed || state.slots[other] == passed)
      return false;
    state.moves = static_cast<std::uint32_t>(*moves);
    const bool closes_tour = state.slots[one] == first_mate + other;
    const auto far_end = [&](Slot cell) -> std::uint8_t {
      const bool is_new = state.slots[cell] == unvisited;
      state.open_ends += is_new ? 1 : -1;
      return is_new ? first_mate + cell : std::exchange(state.slots[cell], passed);
    };
    const std::array ends{far_end(one), far_end(other)};
    state.is_finished = closes_tour || (ends[0] == mate_is_final && ends[1] == mate_is_final);
    if (closes_tour) return routes_.closed;
    for (int side = 0; side < 2; ++side) {
      if (ends[side] >= first_mate) state.slots[ends[side] - first_mate] = ends[1 - side];
    }
    return true;
  }

  static bool close(Slot cell, Duty duty, MateState& state) {
    if (duty == Duty::has_moves_left) return true;
    const std::uint8_t mate = std::exchange(state.slots[cell], unvisited);
    if (mate == unvisited) return duty == Duty::none;
    if (mate == passed) return duty != Duty::end_of_path;
    ++state.final_ends;
    --state.open_ends;
    if (mate == mate_is_final) return state.is_finished = true;
    state.slots[mate - first_mate] = mate_is_final;
    return true;
  }

  std::vector<MateStep> steps_;
  Routes routes_;
  Odometer odometer_;
};

/// The cells of each piece together: along each axis, along the diagonals, and by distance.
std::vector<Order> orders_for(const Moves& moves, const std::vector<Cell>& cells) {
  const std::vector<std::uint32_t> pieces = component_labels(moves.cells, moves.edges);
  std::vector<Order> orders;
  for (const Cell& way :
       {Cell{1, 0, 0}, Cell{0, 1, 0}, Cell{0, 0, 1}, Cell{1, 1, 0}, Cell{1, -1, 0}}) {
    Order& order = orders.emplace_back(moves.cells);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Vertex id) {
      return std::pair(pieces[id], way.x * cells[id].x + way.y * cells[id].y + way.z * cells[id].z);
    });
  }
  orders.push_back(sweep_order(Network(moves.cells, moves.edges)));
  return orders;
}

}  // namespace

std::unique_ptr<RouteAutomaton> mate_automaton(const Moves& moves, const std::vector<Cell>& cells,
                                               const Routes& routes, bool second_order,
                                               const Job& job) {
  std::optional<std::vector<MateStep>> best;
  double least_states = INFINITY;
  for (Order& order : orders_for(moves, cells)) {
    job.check();
    if (second_order) std::ranges::reverse(order);
    std::optional<std::vector<MateStep>> steps = plan_mate_steps(moves, order, routes);
    if (!steps) continue;
    double states = 0;
    for (const MateStep& step : *steps) states += std::exp(step.open_cells);
    if (states >= least_states) continue;
    least_states = states;
    best = std::move(steps);
  }
  return best ? std::make_unique<MateAutomaton>(std::move(*best), routes, moves.cells) : nullptr;
}

}  // namespace bishops::paths
