// Twins cross the same diagonals. So a shortest route needs, besides the diagonals of its two ends,
// only one of each class, and a cuboid has few classes whatever its size.
#include <algorithm>

#include "board/twins.hpp"
#include "solvers/moves/route_finder.hpp"

namespace bishops::moves {
namespace {

class TwinSearch final : public RouteFinder {
 public:
  TwinSearch(const Board& board, const Job& job) : box_(classed_diagonals(board, job)) {}

  std::vector<Cell> route(const Cell& from, const Cell& to) override {
    const Crossing start = box_.diagonals->through(from);
    const Crossing target = box_.diagonals->through(to);
    std::vector<Line> unseen{line_of(target.down), line_of(target.up)};
    for (std::uint32_t twins = 0; twins < box_.twins.size(); ++twins) {
      unseen.push_back({box_.twins[twins].members.front(), twins});
    }
    std::erase_if(unseen,
                  [&](const Line& line) { return line.id == start.down || line.id == start.up; });
    std::vector<Line> seen{line_of(start.down), line_of(start.up)};
    for (std::uint32_t at = 0; at < seen.size(); ++at) {
      const Line line = seen[at];
      if (line.id == target.down || line.id == target.up) return turns(seen, at, from, to);
      std::erase_if(unseen, [&](const Line& next) {
        if (!cross(line, next)) return false;
        seen.push_back({next.id, next.twins, at});
        return true;
      });
    }
    return {};
  }

 private:
  struct Line {
    DiagonalId id = 0;
    std::uint32_t twins = 0;
    std::uint32_t previous = no_vertex;  ///< its place among those seen
  };

  Line line_of(DiagonalId id) const {
    const auto found = std::ranges::find_if(box_.twins, [&](const TwinClass& twins) {
      return std::ranges::binary_search(twins.members, id);
    });
    return {id, static_cast<std::uint32_t>(found - box_.twins.begin())};
  }

  bool cross(const Line& one, const Line& other) const {
    const TwinClass& twins = box_.twins[one.twins];
    if (one.twins == other.twins) return twins.inner != 0 && one.id != other.id;
    return std::ranges::binary_search(twins.links, other.twins, {}, &TwinClass::Link::other);
  }

  std::vector<Cell> turns(const std::vector<Line>& seen, std::uint32_t last, const Cell& from,
                          const Cell& to) const {
    std::vector<Cell> cells{to};
    for (std::uint32_t at = last; seen[at].previous != no_vertex; at = seen[at].previous) {
      cells.push_back(
          box_.diagonals->crossing(seen[at].id, seen[seen[at].previous].id).value_or(Cell{}));
    }
    cells.push_back(from);
    std::ranges::reverse(cells);
    return cells;
  }

  ClassedDiagonals box_;
};

}  // namespace

std::unique_ptr<RouteFinder> twin_finder(const Board& board, const Job& job) {
  return std::make_unique<TwinSearch>(board, job);
}

}  // namespace bishops::moves
