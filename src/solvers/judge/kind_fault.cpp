#include "solvers/judge/kind_fault.hpp"

#include <algorithm>

#include "board/attackers.hpp"
#include "solvers/count/kinds/specs/star_forest.hpp"
#include "support/errors.hpp"

namespace bishops {
namespace {

Finding room_at(const Board& board, const Cell& cell) {
  return {fmt::format("A bishop can be added at {}.", board.name(cell)), {cell}};
}

/// The checks that go cell by cell.
class Redundancy {
 public:
  Redundancy(const Board& board, const std::vector<Cell>& bishops, const Job& job)
      : board_(board), graph_(diagonal_graph(board, job)), job_(job) {
    for (const Cell& cell : bishops) bishops_.push_back(graph_.index(cell));
  }

  /// One that is not alone in covering any cell. Unless `total`, a bishop covers its own.
  Fault spare_bishop(bool total) const {
    std::vector<Attackers> covers = attackers_of_cells(graph_, bishops_, job_);
    for (const std::uint32_t cell : bishops_) {
      if (!total) covers[cell] = {covers[cell].count + 1, covers[cell].sum + cell};
    }
    std::vector<bool> is_needed(covers.size());
    for (const auto [count, sum] : covers) {
      if (count == 1) is_needed[sum] = true;
    }
    for (const std::uint32_t cell : bishops_) {
      if (is_needed[cell]) continue;
      return Finding{
          fmt::format("The bishop at {} is not needed: the others {} every cell that it does.",
                      board_.name(graph_.cells[cell]), total ? "attack" : "cover"),
          {graph_.cells[cell]}};
    }
    return std::nullopt;
  }

  /// The bishops must be irredundant.
  Fault room_for_another() const {
    const std::optional<std::uint32_t> cell = kinds::StarForest(graph_).further_cell(bishops_);
    return cell ? Fault(room_at(board_, graph_.cells[*cell])) : std::nullopt;
  }

 private:
  const Board& board_;
  DiagonalGraph graph_;
  CellIndices bishops_;
  const Job& job_;
};

}  // namespace

Fault kind_fault(const Board& board, const std::vector<Cell>& bishops, Kind kind, const Job& job) {
  const Occupation occupation(board, bishops, job);
  switch (kind) {
    case Kind::independent:
      return occupation.attack();
    case Kind::maximal: {
      const std::optional<Cell> cell = occupation.uncovered_cell();
      return cell && !occupation.attack() ? room_at(board, *cell) : occupation.attack();
    }
    case Kind::dominating:
    case Kind::total_dominating:
    case Kind::connected_dominating:
      return occupation.domination_fault({.total = kind == Kind::total_dominating,
                                          .connected = kind == Kind::connected_dominating});
    case Kind::minimal_dominating:
    case Kind::minimal_total_dominating: {
      const bool total = kind == Kind::minimal_total_dominating;
      if (Fault fault = occupation.domination_fault({.total = total})) return fault;
      return Redundancy(board, bishops, job).spare_bishop(total);
    }
    case Kind::irredundant:
    case Kind::maximal_irredundant: {
      const Redundancy redundancy(board, bishops, job);
      if (Fault fault = redundancy.spare_bishop(false)) return fault;
      return kind == Kind::irredundant ? std::nullopt : redundancy.room_for_another();
    }
    case Kind::connected:
      return bishops.empty() ? Finding{"There is no bishop."} : occupation.unconnected_pair(false);
  }
  throw_bad_input("{} is not a kind", static_cast<int>(kind));
}

}  // namespace bishops
