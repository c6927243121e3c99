#include "formats/models/model.hpp"

#include <algorithm>

#include "board/diagonal_graph.hpp"
#include "board/one_cell_moves.hpp"
#include "board/piece.hpp"
#include "graph/components.hpp"
#include "solvers/domination/question.hpp"
#include "solvers/path/question.hpp"
#include "support/errors.hpp"

namespace bishops::models {
namespace {

class ModelBuilder {
 public:
  ModelBuilder(const Board& board, const Job& job)
      : board_(board), job_(job), graph_(diagonal_graph(board, job)), cells_on_(graph_) {
    require_terms(20.0 * static_cast<double>(graph_.cells.size()), job);
  }

  Model maximum() {
    model_.title = worded_for(board_.piece(), "Bishops that do not attack each other");
    model_.maximises = true;
    add_bishops();
    forbid_attacks();
    return std::move(model_);
  }

  Model domination(const DominateQuery& query) {
    model_.title =
        worded_for(board_.piece(), "Bishops") +
        fmt::format(" that dominate{}", query.independent ? ", and do not attack each other"
                                        : query.total     ? ", each attacked by another"
                                        : query.connected ? ", connected in each component"
                                                          : "");
    add_bishops();
    std::vector<Literal> occupied;
    for (DiagonalId diagonal = 0; diagonal < graph_.diagonals(); ++diagonal) {
      occupied.push_back(model_.add_variable(name_of(diagonal)));
      model_.at_least_one.push_back(bishops_on(cells_on_[diagonal]));
      model_.at_least_one.back().push_back(-occupied.back());
    }
    for (const auto [down, up] : graph_.edges) {
      model_.at_least_one.push_back(down == up ? std::vector{occupied[down]}
                                               : std::vector{occupied[down], occupied[up]});
    }
    if (query.independent) forbid_attacks();
    if (query.total) require_attackers();
    if (query.connected) require_trees(occupied);
    return std::move(model_);
  }

  Model path(const PathQuery& query) {
    model_.title = fmt::format("A {} through every cell{}", query.closed ? "tour" : "path",
                               query.no_crossing ? ", without crossing" : "");
    const auto cells = static_cast<std::uint32_t>(graph_.cells.size());
    model_.ranked_nodes = cells;
    leaving_.resize(cells);
    entering_.resize(cells);
    // A tour can be turned to start anywhere, so its ranks count from a cell of our choice.
    if (query.closed) tour_start_ = query.from ? graph_.index(*query.from) : 0;
    if (query.closed && query.from && query.to) tour_end_ = graph_.index(*query.to);
    if (query.no_crossing) {
      add_one_cell_moves();
    } else {
      add_long_moves();
    }
    if (!query.closed) {
      add_end("first_", query.from, entering_);
      add_end("last_", query.to, leaving_);
    } else if (cells < (query.no_crossing ? 3 : 2)) {
      model_.at_least_one.emplace_back();
    }
    for (std::uint32_t cell = 0; cell < cells; ++cell) {
      model_.require_one(entering_[cell]);
      model_.require_one(leaving_[cell]);
    }
    return std::move(model_);
  }

 private:
  static Literal bishop_on(std::uint32_t cell) { return static_cast<Literal>(cell) + 1; }
  static std::vector<Literal> bishops_on(std::span<const std::uint32_t> cells) {
    std::vector<Literal> bishops(cells.size());
    std::ranges::transform(cells, bishops.begin(), bishop_on);
    return bishops;
  }

  std::string name_of(const Cell& cell) const {
    return board_.dimension() == 2 ? fmt::format("{}_{}", cell.x, cell.y)
                                   : fmt::format("{}_{}_{}", cell.x, cell.y, cell.z);
  }
  std::string name_of(DiagonalId diagonal) const {
    const auto& [cell, slope] = graph_.names[diagonal];
    return (slope == Slope::down ? "down_" : "up_") + name_of(cell);
  }

  /// They are counted component by component, and diagonal by diagonal, which helps a SAT solver.
  void add_bishops() {
    for (const Cell& cell : graph_.cells)
      model_.bishops.push_back(model_.add_variable("bishop_" + name_of(cell)));
    for (const std::uint32_t cell : graph_.placed) model_.at_least_one.push_back({bishop_on(cell)});
    const std::vector<std::uint32_t> component = component_labels(graph_);
    std::ranges::stable_sort(model_.bishops, {}, [&](Literal bishop) {
      const DiagonalId down = graph_.edges[bishop - 1].down;
      return std::pair(component[down], down);
    });
  }

  void forbid_attacks() {
    require_placed_independent(board_, graph_);
    for (DiagonalId diagonal = 0; diagonal < graph_.diagonals(); ++diagonal) {
      model_.at_most_one.push_back(bishops_on(cells_on_[diagonal]));
    }
  }

  void require_room_for_attacks(double terms_each) const {
    double attacks = 0;
    for (const auto [down, up] : graph_.edges)
      attacks += static_cast<double>(cells_on_[down].size() + cells_on_[up].size());
    require_terms(terms_each * attacks, job_);
  }

  std::vector<std::uint32_t> attackers_of(std::uint32_t cell) const {
    std::vector<std::uint32_t> others;
    std::ranges::set_union(cells_on_[graph_.edges[cell].down], cells_on_[graph_.edges[cell].up],
                           std::back_inserter(others));
    std::erase(others, cell);
    return others;
  }

  void require_attackers() {
    require_room_for_attacks(1);
    for (std::uint32_t cell = 0; cell < graph_.cells.size(); ++cell) {
      job_.check();
      model_.at_least_one.push_back(bishops_on(attackers_of(cell)));
      model_.at_least_one.back().push_back(-bishop_on(cell));
    }
  }

  /// Each occupied diagonal is the root of its component, or hangs by a bishop on one of lower
  /// rank.
  void require_trees(const std::vector<Literal>& occupied) {
    model_.ranked_nodes = graph_.diagonals();
    const std::vector<std::uint32_t> component = component_labels(graph_);
    std::vector<std::vector<Literal>> roots(members_by_label(component).vertices());
    for (DiagonalId diagonal = 0; diagonal < graph_.diagonals(); ++diagonal) {
      std::vector<Literal> ways{-occupied[diagonal],
                                model_.add_variable("root_" + name_of(diagonal))};
      roots[component[diagonal]].push_back(ways.back());
      for (const std::uint32_t cell : cells_on_[diagonal]) {
        model_.at_least_one.push_back({-bishop_on(cell), occupied[diagonal]});
        if (graph_.edges[cell].is_loop()) continue;
        ways.push_back(model_.add_variable(
            fmt::format("hang_{}_at_{}", name_of(diagonal), name_of(graph_.cells[cell]))));
        model_.at_least_one.push_back({-ways.back(), bishop_on(cell)});
        model_.precedences.push_back({ways.back(), graph_.edges[cell].other(diagonal), diagonal});
      }
      model_.at_least_one.push_back(std::move(ways));
    }
    model_.at_most_one.insert(model_.at_most_one.end(), roots.begin(), roots.end());
  }

  Literal add_move(std::uint32_t from, std::uint32_t to, std::string_view suffix = {}) {
    const Literal move = model_.add_variable(fmt::format(
        "move_{}_to_{}{}", name_of(graph_.cells[from]), name_of(graph_.cells[to]), suffix));
    leaving_[from].push_back(move);
    entering_[to].push_back(move);
    if (to != tour_start_) model_.precedences.push_back({move, from, to});
    if (to == tour_start_ && from != tour_end_.value_or(from))
      model_.at_least_one.push_back({-move});
    return move;
  }

  void add_long_moves() {
    require_room_for_attacks(20);
    for (std::uint32_t cell = 0; cell < graph_.cells.size(); ++cell) {
      job_.check();
      for (const std::uint32_t to : attackers_of(cell)) add_move(cell, to);
    }
  }

  /// On a narrow board several can join the same two cells, so each has a number too.
  void add_one_cell_moves() {
    const OneCellMoves moves = one_cell_moves(board_, graph_, job_);
    std::vector<std::vector<Literal>> through_corner(moves.edges.size());
    for (EdgeId edge = 0; edge < moves.edges.size(); ++edge) {
      const auto [first, second] = moves.edges[edge];
      const EdgeId corner = std::min(edge, moves.rivals[edge]);
      const std::string suffix = fmt::format("_by_{}", edge);
      through_corner[corner].push_back(add_move(first, second, suffix));
      through_corner[corner].push_back(add_move(second, first, suffix));
    }
    model_.at_most_one = std::move(through_corner);
  }

  void add_end(const std::string& prefix, const std::optional<Cell>& given,
               std::vector<std::vector<Literal>>& ways) {
    std::vector<Literal> places;
    for (std::uint32_t cell = 0; cell < graph_.cells.size(); ++cell) {
      if (given && graph_.cells[cell] != given) continue;
      places.push_back(model_.add_variable(prefix + name_of(graph_.cells[cell])));
      ways[cell].push_back(places.back());
    }
    model_.require_one(places);
  }

  const Board& board_;
  const Job& job_;
  DiagonalGraph graph_;
  Incidence cells_on_;
  Model model_;
  std::vector<std::vector<Literal>> leaving_, entering_;
  std::optional<std::uint32_t> tour_start_, tour_end_;
};

}  // namespace

void require_terms(double terms, const Job& job) {
  if (terms > max_terms) {
    throw_size_limit("the model would have about {:.1e} terms, and the limit is {:.0e}", terms,
                     max_terms);
  }
  job.require_memory(16 * terms, "writing the model");
}

Model model_of(const Board& board, const ModelQuery& query, const Job& job) {
  switch (query.problem) {
    case Problem::max:
      return ModelBuilder(board, job).maximum();
    case Problem::dominate:
      domination::require_one_variant(query.domination);
      return ModelBuilder(board, job).domination(query.domination);
    case Problem::path: {
      const PathQuery route = paths::checked_query(board, query.route);
      return ModelBuilder(board, job).path(route);
    }
    case Problem::position:
    case Problem::placement:
      break;
  }
  throw_bad_input("a model is of max, dominate or path, not of {}", name(query.problem));
}

}  // namespace bishops::models
