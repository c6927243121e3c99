#include "tests/support/plain_symmetry.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "bishops/solve.hpp"
#include "tests/support/plain_board.hpp"

namespace bishops::test {
namespace {

std::int64_t side_along(const Board& board, int axis) {
  return static_cast<std::int64_t>(board.sides()[axis].to_uint64().value_or(0));
}

std::vector<CellMap> motions_of_box(const Board& board) {
  const PlainBoard plain(Board(board.shape(), board.sides()));
  const std::vector<Integer>& sides = board.sides();
  std::vector<CellMap> result;
  std::vector<int> axes{0, 1, 2};
  axes.resize(sides.size());
  do {
    if (sides[axes[0]] != sides[0] || sides[axes[1]] != sides[1]) continue;
    for (int flips = 0; flips < 1 << sides.size(); ++flips) {
      CellMap& motion = result.emplace_back();
      for (const Cell& cell : plain.cells) {
        for (int axis = 0; axis < board.dimension(); ++axis) {
          const std::int64_t old = cell[axes[axis]];
          motion[cell][axis] = (flips >> axis & 1) != 0 ? side_along(board, axis) + 1 - old : old;
        }
      }
    }
  } while (std::ranges::next_permutation(axes).found);
  return result;
}

/// The plane, rolled up into a glued board. Each cell is 3×3 points, so that a reflection shows
/// even where it moves no cell.
class RolledPlane {
 public:
  explicit RolledPlane(const Board& board)
      : rows_(3 * side_along(board, 0)),
        columns_(3 * side_along(board, 1)),
        shape_(board.shape()) {}

  /// Those motions of the plane that keep together the points that the board glues.
  std::vector<CellMap> motions() const {
    std::set<CellMap> found;
    for (int turn = 0; turn < 8; ++turn) {
      for (std::int64_t x = 0; x <= rows_; x += 3) {
        for (std::int64_t y = 0; y < 2 * columns_; y += 3) {
          if (const std::optional<CellMap> motion = on_board(turn, {x, y})) found.insert(*motion);
        }
      }
    }
    return {found.begin(), found.end()};
  }

 private:
  std::optional<Cell> rolled(Cell point) const {
    const bool is_twisted = shape_ == Shape::mobius || shape_ == Shape::klein;
    while (point.y < 0 || point.y >= columns_) {
      point.y += point.y < 0 ? columns_ : -columns_;
      if (is_twisted) point.x = rows_ - 1 - point.x;
    }
    if (shape_ == Shape::torus || shape_ == Shape::klein)
      point.x = (point.x % rows_ + rows_) % rows_;
    return point.x < 0 || point.x >= rows_ ? std::nullopt : std::optional(point);
  }

  std::optional<CellMap> on_board(int turn, Cell shift) const {
    const auto moved = [&](Cell point) {
      if ((turn & 4) != 0) std::swap(point.x, point.y);
      return rolled({shift.x + ((turn & 1) != 0 ? -1 - point.x : point.x),
                     shift.y + ((turn & 2) != 0 ? -1 - point.y : point.y)});
    };
    CellMap motion;
    for (std::int64_t x = -2; x < rows_ + 2; ++x) {
      for (std::int64_t y = -2; y < columns_ + 2; ++y) {
        const std::optional<Cell> home = rolled({x, y});
        const std::optional<Cell> image = moved({x, y});
        if (home.has_value() != image.has_value()) return std::nullopt;
        if (!home || !image) continue;
        if (moved(*home) != image) return std::nullopt;
        motion[{home->x / 3 + 1, home->y / 3 + 1}] = {image->x / 3 + 1, image->y / 3 + 1};
      }
    }
    return motion;
  }

  std::int64_t rows_;
  std::int64_t columns_;
  Shape shape_;
};

bool preserves(const CellMap& motion, const Board& board) {
  Board unmarked(board.shape(), board.sides());
  if (const auto color = board.color()) unmarked = unmarked.with_color(*color);
  const auto seen = [&](const Cell& cell) {
    return unmarked.has(cell) ? board.at(cell) : Content::other_color;
  };
  return std::ranges::all_of(motion,
                             [&](auto& pair) { return seen(pair.first) == seen(pair.second); });
}

}  // namespace

std::vector<CellMap> plain_symmetries(const Board& board) {
  const bool is_glued = board.shape() != Shape::rectangle && board.shape() != Shape::cuboid;
  std::vector<CellMap> motions = is_glued ? RolledPlane(board).motions() : motions_of_box(board);
  std::erase_if(motions, [&](const CellMap& motion) { return !preserves(motion, board); });
  return motions;
}

Board random_symmetric_board(std::mt19937_64& random, std::size_t most_cells) {
  std::vector<Board> boards = regular_boards(6, 2);
  std::erase_if(boards, [&](const Board& board) {
    return board.cell_count() == 0 || board.cell_count() > Integer(most_cells);
  });
  Board board = boards[random() % boards.size()];
  const std::vector<CellMap> all = plain_symmetries(board);
  const std::vector<Cell> cells = PlainBoard(board).cells;
  const CellMap& motion = all[random() % all.size()];
  for (std::uint64_t marks = random() % 3; marks > 0; --marks) {
    std::vector<Cell> orbit{cells[random() % cells.size()]};
    if (board.at(orbit[0]) != Content::free) continue;
    while (motion.at(orbit.back()) != orbit[0]) orbit.push_back(motion.at(orbit.back()));
    const std::uint64_t mark = random() % 3;
    const Board marked = mark == 0   ? board.with_holes(orbit)
                         : mark == 1 ? board.with_walls(orbit)
                                     : board.with_bishops(orbit);
    if (verify(marked).accepted) board = marked;
  }
  return board;
}

}  // namespace bishops::test
