#include "solvers/verify/path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "board/contour.hpp"
#include "board/corners.hpp"
#include "board/diagonal_graph.hpp"
#include "board/piece.hpp"
#include "graph/disjoint_sets.hpp"
#include "support/errors.hpp"
#include "support/pace.hpp"

namespace bishops {
namespace {

class PathCheck {
 public:
  using Fault = std::optional<std::string>;

  PathCheck(const Answer& answer, const Job& job)
      : board_(answer.board), cells_(answer.cells), query_(answer.route), job_(job) {}

  Fault fault() const {
    job_.check();
    if (Fault fault = visit_fault()) return fault;
    if (Fault fault = end_fault()) return fault;
    return query_.no_crossing ? step_fault() : long_move_fault();
  }

  std::vector<std::string> findings() const {
    std::vector<std::string> result{
        fmt::format("The path lands once on every cell of the board, {} in all.", cells_.size()),
        "Every move follows a diagonal and passes no wall."};
    if (query_.no_crossing) result.emplace_back("Every move is one cell long, and no two cross.");
    if (query_.closed) result.emplace_back("A last move returns to the first cell.");
    if (query_.from) result.push_back(fmt::format("It starts at {}.", board_.name(*query_.from)));
    if (query_.to) result.push_back(fmt::format("It ends at {}.", board_.name(*query_.to)));
    return result;
  }

 private:
  std::size_t moves() const { return cells_.size() - (query_.closed ? 0 : 1); }
  const Cell& target(std::size_t move) const {
    return cells_[move + 1 == cells_.size() ? 0 : move + 1];
  }
  std::string name(std::size_t move) const {
    return fmt::format("{} {}, from {} to {},", move + 1 == cells_.size() ? "Closing move" : "Move",
                       move + 1, board_.name(cells_[move]), board_.name(target(move)));
  }
  void count_move() const { pace_.spend(20); }

  /// How far a move goes along a diagonal of the flat board, or 0 if it follows none.
  std::int64_t flat_length(std::size_t move) const {
    if (!is_flat_) return 0;
    const std::int64_t rows = std::abs(target(move).row() - cells_[move].row());
    return rows == std::abs(target(move).column() - cells_[move].column()) ? rows : 0;
  }

  Fault visit_fault() const {
    if (cells_.empty()) return "The path has no cell.";
    if (board_.cell_count() != cells_.size()) {
      return fmt::format("The path lists {} cells, but the board has {}.", cells_.size(),
                         describe_number(board_.cell_count()));
    }
    const Surface surface(board_);
    std::vector<bool> visited(static_cast<std::size_t>(surface.area()));
    for (const Cell& cell : cells_) {
      count_move();
      if (!board_.has(cell)) {
        return fmt::format("The path lands on {}, which is not a cell of this board.",
                           board_.name(cell));
      }
      auto seen = visited[surface.index(cell)];
      if (seen) return fmt::format("The path lands on {} twice.", board_.name(cell));
      seen = true;
    }
    return std::nullopt;
  }

  Fault end_fault() const {
    if (query_.from && cells_.front() != query_.from) {
      return fmt::format("The path starts at {}, not at {}.", board_.name(cells_.front()),
                         board_.name(*query_.from));
    }
    if (query_.to && cells_.back() != query_.to) {
      return fmt::format("The path ends at {}, not at {}.", board_.name(cells_.back()),
                         board_.name(*query_.to));
    }
    if (query_.closed && cells_.size() == 1) return "With one cell, no move can close a tour.";
    if (query_.closed && query_.no_crossing && cells_.size() == 2) {
      return "A tour without crossing needs at least three cells.";
    }
    return std::nullopt;
  }

  Fault long_move_fault() const {
    const bool open_flat = is_flat_ && !has_barriers(board_);
    const DiagonalGraph graph = open_flat ? DiagonalGraph{} : diagonal_graph(board_, job_);
    const auto is_legal = [&](std::size_t move) {
      if (open_flat) return flat_length(move) != 0;
      const Crossing here = graph.edges[graph.index(cells_[move])];
      const Crossing there = graph.edges[graph.index(target(move))];
      return std::ranges::any_of(std::array{here.down, here.up}, [&](DiagonalId line) {
        return line == there.down || line == there.up;
      });
    };
    for (std::size_t move = 0; move < moves(); ++move) {
      count_move();
      if (is_legal(move)) continue;
      if (flat_length(move) != 0)
        return name(move) +
               (fills_its_sides(board_) ? " jumps a wall." : " jumps a wall, or leaves the board.");
      return name(move) + (!has_barriers(board_) ? " does not follow a diagonal."
                                                 : " follows no diagonal that is free of walls.");
    }
    return std::nullopt;
  }

  /// Steps of one colour never cross, so a flat board needs no list of corners.
  Fault step_fault() const {
    const Surface surface(board_);
    std::vector<std::pair<Cell, std::uint32_t>> passages;
    if (!is_flat_) {
      job_.require_memory(2.0 * sizeof(passages[0]) * static_cast<double>(moves()),
                          "checking the path for crossings");
    }
    for (std::size_t move = 0; move < moves(); ++move) {
      count_move();
      if (flat_length(move) == 1) continue;
      const std::size_t before = passages.size();
      for (const Heading& heading : headings(surface, cells_[move])) {
        const std::optional<Heading> next = surface.advance(heading);
        if (next && next->cell == target(move)) {
          passages.emplace_back(corner_ahead(surface, heading), move);
        }
      }
      if (passages.size() == before) return name(move) + " is not one diagonal step.";
    }
    return passages.empty() ? std::nullopt : crossing_fault(std::move(passages));
  }

  /// On a very narrow glued board a move has a choice of corners. At most two moves want any one
  /// corner, so a group of moves that share corners can be served if it has enough of them.
  Fault crossing_fault(std::vector<std::pair<Cell, std::uint32_t>> passages) const {
    std::ranges::sort(passages);
    const auto repeats = [&](std::size_t i) {
      return i > 0 && passages[i].first == passages[i - 1].first;
    };
    DisjointSets groups(moves());
    for (std::size_t i = 0; i < passages.size(); ++i) {
      if (repeats(i)) groups.join(passages[i].second, passages[i - 1].second);
    }
    std::vector<std::int64_t> spare_corners(moves());
    for (std::size_t i = 0; i < passages.size(); ++i) {
      if (!repeats(i)) ++spare_corners[groups.root(passages[i].second)];
    }
    for (std::uint32_t move = 0; move < moves(); ++move) {
      if (--spare_corners[groups.root(move)] < 0) {
        return fmt::format("{} crosses move {}.", name(move), groups.root(move) + 1);
      }
    }
    return std::nullopt;
  }

  const Board& board_;
  const std::vector<Cell>& cells_;
  const PathQuery& query_;
  const Job& job_;
  mutable Pace pace_{job_};
  bool is_flat_ = layout(board_.shape()) == Layout::flat && !has_straight_lines(board_);
};

}  // namespace

Verdict verify_path(const Answer& answer, const Job& job) {
  if (answer.route.no_crossing) require_crossing_moves(answer.board);
  if (answer.status == Status::impossible) return verify_no_path(answer, job);
  if (answer.status == Status::unknown) {
    return {true, {"The answer is \"unknown\", so it claims nothing that could be checked."}};
  }
  const PathCheck check(answer, job);
  if (auto fault = check.fault()) return {false, {std::move(*fault)}};
  return {true, check.findings(), true};
}

}  // namespace bishops
