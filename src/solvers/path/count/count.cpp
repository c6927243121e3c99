// Chooses how to count a board's routes.
#include <algorithm>
#include <cmath>

#include "arithmetic/modular.hpp"
#include "bishops/path_count.hpp"
#include "board/board_key.hpp"
#include "board/family.hpp"
#include "graph/components.hpp"
#include "solvers/count/double_check.hpp"
#include "solvers/path/count/fragments.hpp"
#include "solvers/path/count/mates.hpp"
#include "solvers/path/count/sweep.hpp"
#include "solvers/path/question.hpp"
#include "support/checkpoint.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"
#include "support/out_of_memory.hpp"
#include "support/saved_work.hpp"

namespace bishops {
namespace paths {
namespace {

constexpr std::string_view counting_routes = "counting the routes of this board";
constexpr std::string_view route_advice =
    "the work grows faster than exponentially with the board's width. A small -k costs less, up to "
    "a width of 125 diagonals";
// A fifth of a second or so, for all components together.
constexpr double probed_route_states = 150'000;

/// A bound on the bits of the number of directed routes. With a further vertex that joins the ends
/// of a path, and a loop at each cell that may be left out, each is a term of the permanent of the
/// graph of moves, which Bregman's theorem bounds.
double route_bits(const std::vector<std::size_t>& degrees, const Routes& routes) {
  const auto cells = static_cast<double>(degrees.size());
  const std::size_t more =
      (routes.closed ? 0 : 1) + (routes.cells.least < std::ssize(degrees) ? 1 : 0);
  const std::size_t largest = std::ranges::max(degrees) + more;
  std::vector<double> log_factorials{0};
  for (std::size_t n = 1; n <= largest; ++n)
    log_factorials.push_back(log_factorials.back() + std::log2(n));
  double permanent = 0;
  for (const std::size_t degree : degrees) {
    permanent += log_factorials[degree + more] /
                 static_cast<double>(std::max<std::size_t>(degree + more, 1));
  }
  const double walks = static_cast<double>(routes.cells.most) * std::log2(largest + 1);
  return std::log2(cells) + std::min(permanent, walks) + 1;
}

/// The sweeps that add up to one count.
class RoutePlan {
 public:
  RoutePlan(Routes routes, std::optional<std::uint64_t> mod, const Job& job)
      : routes_(std::move(routes)), job_(job) {
    if (mod) modulus_ = 2 * *mod;
  }

  void add_diagonal_sweeps(DiagonalGraph graph, bool second_order) {
    graph.placed = routes_.marks;
    const auto subboards =
        kinds::merge_copies(kinds::split_board(graph, kinds::spec(Kind::connected), job_));
    for (const kinds::Subboard& subboard : subboards) {
      if (std::ssize(subboard.edges) < routes_.cells.least || !job_.admits(cost_)) return;
      std::vector<std::size_t> degrees;
      for (const auto [down, up] : subboard.edges) {
        degrees.push_back(subboard.neighbors[down].size() + subboard.neighbors[up].size() - 2);
      }
      add(fragment_automaton(subboard, routes_, second_order, job_), degrees, subboard.copies,
          static_cast<double>(subboard.edges.size()) / static_cast<double>(graph.edges.size()));
    }
  }

  void add_cell_sweep(const Moves& moves, const DiagonalGraph& graph, bool second_order) {
    std::vector<std::size_t> degrees(moves.cells);
    for (const auto [first, second] : moves.edges) ++degrees[first], ++degrees[second];
    const auto is_stranded = [&](Vertex cell) { return degrees[cell] == 0; };
    const bool takes_all = routes_.cells.least == moves.cells;
    if (moves.edges.empty() || std::ranges::any_of(routes_.marks, is_stranded) ||
        (takes_all && std::ranges::max(component_labels(moves.cells, moves.edges)) > 0)) {
      return;
    }
    add(mate_automaton(moves, graph.cells, routes_, second_order, job_), degrees, 1, 1);
  }

  const Estimate& cost() const { return cost_; }

  /// Each route counts twice.
  mpz_class run() {
    mpz_class sum;
    for (auto& [sweep, copies] : sweeps_)
      add_product(sum, RouteSweep(std::move(sweep)).finish(job_), copies);
    if (modulus_) keep_remainder(sum, *modulus_);
    return sum;
  }

 private:
  void add(std::unique_ptr<RouteAutomaton> automaton, const std::vector<std::size_t>& degrees,
           std::uint64_t copies, double share) {
    if (!automaton) {
      cost_.seconds = INFINITY;
      return;
    }
    RouteSweep sweep(std::move(automaton), Weights(route_bits(degrees, routes_), modulus_));
    cost_ = in_turn(std::move(cost_), sweep.probe(share * probed_route_states, job_));
    sweeps_.emplace_back(std::move(sweep), copies);
  }

  Routes routes_;
  std::optional<std::uint64_t> modulus_;
  const Job& job_;
  std::vector<std::pair<RouteSweep, std::uint64_t>> sweeps_;
  Estimate cost_;
};

class RouteCount {
 public:
  RouteCount(const Board& board, PathCountQuery query, const Job& job)
      : board_(board), query_(std::move(query)), job_(job) {
    if (query_.mod) static_cast<void>(Modulus(*query_.mod));
    if (query_.k && query_.k->rule != Size::Rule::any && query_.k->rule != Size::Rule::exactly) {
      throw_bad_input("k is the number of a route's cells; it cannot be min or max");
    }
    query_.route = checked_ends(board, query_.route);
  }

  CheckpointSubject subject() const {
    const PathQuery& route = query_.route;
    return {fingerprint_of(std::string_view("routes"), board_key(board_), route.no_crossing,
                           route.closed, route.from, route.to, query_.k.has_value(),
                           query_.k.value_or(Size()).rule, query_.k.value_or(Size()).value,
                           query_.directed, query_.mod, query_.double_check),
            fmt::format("{}, {}{}", board_.name(), route.closed ? "tours" : "paths",
                        query_.mod ? fmt::format(", mod {}", *query_.mod) : "")};
  }

  Estimate cost() const {
    const std::vector<RoutePlan> plans = make_plans();
    Estimate cost;
    for (const RoutePlan& plan : plans) cost = in_turn(std::move(cost), plan.cost());
    return cost;
  }

  Integer count() const {
    std::vector<RoutePlan> plans = make_plans();
    if (plans.empty() || (plans[0].cost().method.empty() && job_.admits(plans[0].cost()))) {
      if (query_.double_check) job_.remark("double check: the count follows from a bound alone");
      return 0;
    }
    job_.admit(plans[0].cost(), counting_routes, route_advice);
    if (query_.double_check)
      job_.admit(in_turn(plans[0].cost(), plans[1].cost()), "counting twice");
    mpz_class count = plans[0].run();
    if (query_.double_check) {
      const SecondCount apart(job_);
      if (plans[1].run() != count) {
        throw_failed_check("two ways of counting the routes of {} disagree; please report this",
                           board_.name());
      }
      report_double_check(plans[0].cost().method, plans[1].cost().method, job_, "in another order");
    }
    if (count % 2 != 0) throw_failed_check("a route of {} has lost its reverse", board_.name());
    const int ends = (query_.route.from ? 1 : 0) + (query_.route.to ? 1 : 0);
    const bool has_one_direction = ends > (query_.route.closed ? 1 : 0);
    if (!query_.directed || has_one_direction) count /= 2;
    if (query_.mod) keep_remainder(count, *query_.mod);
    return to_integer(count);
  }

 private:
  /// How many cells a route may have, unless it is plain that there is none.
  std::optional<Window> lengths() const {
    const PathQuery& route = query_.route;
    const int fewest = route.closed ? 3 : 2;
    const Integer cells = board_.cell_count();
    const Size k = query_.k.value_or(cells);
    const bool is_exact = k.rule == Size::Rule::exactly;
    if (cells < Integer(fewest) || (is_exact && (k.value < Integer(fewest) || k.value > cells)))
      return std::nullopt;
    if (is_exact && k.value == cells) {
      const bool is_decided_at_once =
          family(board_) == Family::rectangle && !route.from && !route.to;
      if (has_colors_apart(board_) ||
          (is_decided_at_once && path_exists(board_, route).status == Status::impossible)) {
        return std::nullopt;
      }
    }
    if (cells > kinds::max_swept_cells) {
      throw_size_limit("{} is out of reach: it has {} cells, and the limit is {}", counting_routes,
                       describe_number(cells), kinds::max_swept_cells);
    }
    if (!is_exact) return Window{fewest};
    return Window{to_signed_word(to_mpz(k.value)), to_signed_word(to_mpz(k.value))};
  }

  /// That of the count, and that of its double check. None if there is plainly no route.
  std::vector<RoutePlan> make_plans() const {
    const std::optional<Window> cells = lengths();
    if (!cells) return {};
    const DiagonalGraph graph = diagonal_graph(board_, job_);
    Routes routes{query_.route.closed, {}, *cells};
    for (const std::optional<Cell>& end : {query_.route.from, query_.route.to}) {
      if (end) routes.marks.push_back(graph.index(*end));
    }
    std::ranges::sort(routes.marks);
    const bool needs_closing_move = routes.closed && routes.marks.size() == 2;
    std::vector<RoutePlan> plans;
    const auto next_plan = [&]() -> RoutePlan& {
      return plans.emplace_back(routes, query_.mod, job_);
    };
    if (query_.route.no_crossing) {
      const Moves moves = short_moves_of(board_, graph, job_);
      if (needs_closing_move &&
          !std::ranges::binary_search(moves.edges, Edge{routes.marks[0], routes.marks[1]}))
        return {};
      next_plan().add_cell_sweep(moves, graph, false);
      if (query_.double_check) next_plan().add_cell_sweep(moves, graph, true);
      return plans;
    }
    if (needs_closing_move &&
        !share_diagonal(graph.edges[routes.marks[0]], graph.edges[routes.marks[1]]))
      return {};
    next_plan().add_diagonal_sweeps(graph, false);
    if (!query_.double_check || !job_.admits(plans[0].cost())) return plans;
    constexpr std::size_t most_moves = 1'000'000;
    if (const std::optional<Moves> moves = long_moves_of(graph, most_moves)) {
      next_plan().add_cell_sweep(*moves, graph, false);
      if (job_.admits(plans[1].cost())) return plans;
      plans.pop_back();
    }
    next_plan().add_diagonal_sweeps(graph, true);
    return plans;
  }

  static bool share_diagonal(Crossing one, Crossing other) {
    return one.down == other.down || one.down == other.up || one.up == other.down ||
           one.up == other.up;
  }

  const Board& board_;
  PathCountQuery query_;
  const Job& job_;
};

}  // namespace
}  // namespace paths

Integer count_paths(const Board& board, const PathCountQuery& query, const Options& options) try {
  Job job(options);
  const paths::RouteCount task(board, query, job);
  if (!options.checkpoint) return task.count();
  return Checkpoint(*options.checkpoint, task.subject(), job).answer([&] { return task.count(); });
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Estimate estimate_paths(const Board& board, const PathCountQuery& query,
                        const Options& options) try {
  const Job job(options);
  const paths::RouteCount task(board, query, job);
  return estimate_or_refusal([&] { return task.cost(); }, job);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
