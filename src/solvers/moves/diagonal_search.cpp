// A breadth-first search that walks each diagonal once, from the first of its cells that it
// reaches. So it passes each cell at most twice, however long the moves are.
#include <algorithm>

#include "board/contour.hpp"
#include "board/diagonal_graph.hpp"
#include "board/surface.hpp"
#include "solvers/moves/route_finder.hpp"
#include "support/pace.hpp"

namespace bishops::moves {
namespace {

class DiagonalSearch final : public RouteFinder {
 public:
  DiagonalSearch(const Board& board, const Job& job) : board_(board), surface_(board), pace_(job) {
    require_stored_cells(board, job);
    positions_.resize(static_cast<std::size_t>(surface_.area()));
    arrivals_.reserve(positions_.size());
    for (const Cell& cell : board.holes()) at(cell).is_hole = true;
    for_each_barrier(board, [&](const Cell& cell) { at(cell).is_wall = true; });
  }

  std::vector<Cell> route(const Cell& from, const Cell& to) override {
    start_at(from);
    while (at(to).arrival == 0) {
      if (!search_on()) return {};
    }
    std::vector<Cell> cells;
    for (std::uint32_t arrival = at(to).arrival; arrival != 0;
         arrival = arrivals_[arrival - 1].previous) {
      cells.push_back(arrivals_[arrival - 1].cell());
    }
    std::ranges::reverse(cells);
    return cells;
  }

  CellMap map(const Cell& from) {
    start_at(from);
    while (search_on()) {
    }
    std::vector<std::uint32_t> moves(arrivals_.size());
    for (std::size_t i = 1; i < moves.size(); ++i) moves[i] = moves[arrivals_[i].previous - 1] + 1;
    CellMap map{board_, CellMap::Measure::moves};
    surface_.for_each_position([&](const Cell& cell) {
      pace_.spend(30);
      const std::uint32_t arrival = at(cell).arrival;
      if (arrival == 0 && !board_.has(cell)) return;
      map.cells.push_back(cell);
      map.values.push_back(arrival == 0 ? std::nullopt : std::optional(moves[arrival - 1]));
    });
    return map;
  }

 private:
  /// One word, since a walk along a diagonal meets a new line of the cache at every step.
  struct Position {
    std::uint32_t arrival : 28 = 0;  ///< counted from 1
    std::uint32_t walked : 2 = 0;    ///< a bit for each slope
    std::uint32_t is_hole : 1 = 0;
    std::uint32_t is_wall : 1 = 0;
  };

  struct Arrival {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
    std::uint32_t previous = 0;

    Cell cell() const { return {x, y, z}; }
  };

  Position& at(const Cell& cell) { return positions_[surface_.index(cell)]; }

  void arrive(const Cell& cell, Position& position, std::size_t previous) {
    const auto narrow = [](std::int64_t value) { return static_cast<std::int32_t>(value); };
    arrivals_.push_back(
        {narrow(cell.x), narrow(cell.y), narrow(cell.z), static_cast<std::uint32_t>(previous)});
    position.arrival = arrivals_.size();
  }

  /// A search from the same cell as the last goes on where that one stopped.
  void start_at(const Cell& cell) {
    if (!arrivals_.empty() && arrivals_.front().cell() == cell) return;
    for (const Arrival& arrival : arrivals_) at(arrival.cell()) = {};
    arrivals_.clear();
    searched_ = 0;
    arrive(cell, at(cell), 0);
  }

  /// Makes the moves from one more cell, if there is one.
  bool search_on() {
    if (searched_ == arrivals_.size()) return false;
    pace_.spend(100);
    const Cell from = arrivals_[searched_++].cell();
    for (const Slope slope : {Slope::down, Slope::up}) {
      if (!mark_walked(at(from), slope)) continue;
      const Heading heading = surface_.heading({from, slope});
      walk(heading);
      walk(heading.reversed());
    }
    return true;
  }

  /// Returns whether it was not yet.
  static bool mark_walked(Position& position, Slope slope) {
    const unsigned bit = slope == Slope::down ? 1 : 2;
    const bool is_new = (position.walked & bit) == 0;
    position.walked |= bit;
    return is_new;
  }

  void walk(const Heading& start) {
    for (auto next = surface_.advance(start); next; next = surface_.advance(*next)) {
      Position& position = at(next->cell);
      if (position.is_hole) continue;
      if (position.is_wall || !mark_walked(position, surface_.slope(*next))) return;
      if (position.arrival == 0) arrive(next->cell, position, searched_);
    }
  }

  Board board_;
  Surface surface_;
  std::vector<Position> positions_;  ///< by Surface::index
  std::vector<Arrival> arrivals_;    ///< in the order of their distances
  std::size_t searched_ = 0;
  Pace pace_;
};

}  // namespace

std::unique_ptr<RouteFinder> diagonal_finder(const Board& board, const Job& job) {
  return std::make_unique<DiagonalSearch>(board, job);
}

CellMap distances_from(const Board& board, const Cell& from, const Job& job) {
  return DiagonalSearch(board, job).map(from);
}

}  // namespace bishops::moves
