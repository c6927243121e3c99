// A glued board unrolls to an endless strip, or to the plane, in which the target has many copies.
// In the plane, and within a square, two moves join any two cells of one colour.
//
// On a strip a move goes as far along as across. So k ≥ 2 moves get furthest if they go to one rim,
// bounce between the two, and come back to the target's row; and they reach every nearer cell of
// that row and colour by turning early.
#include <algorithm>
#include <cstdlib>
#include <limits>

#include "board/surface.hpp"
#include "solvers/listing_limit.hpp"
#include "solvers/moves/route_finder.hpp"
#include "support/pace.hpp"

namespace bishops::moves {
namespace {

std::int64_t rows_between(const Cell& one, const Cell& other) {
  return std::abs(one.x - other.x);
}

std::int64_t columns_between(const Cell& one, const Cell& other) {
  return std::abs(one.y - other.y);
}

/// Rows and columns count from 0 here. A rectangle is laid on its long side.
class Unrolled final : public RouteFinder {
 public:
  Unrolled(const Board& board, const Job& job) : shape_(board.shape()), job_(job) {
    // A rectangle's far rims make no difference to cells that have coordinates.
    const auto side = [&](int axis) {
      return is_flat() ? to_signed_word(
                             to_mpz(std::min(board.sides()[axis], Integer(2 * max_walkable_side))))
                       : Surface(board).side(axis);
    };
    is_upright_ = is_flat() && side(0) > side(1);
    rows_ = side(is_upright_ ? 1 : 0);
    columns_ = side(is_upright_ ? 0 : 1);
    if (is_flat()) return;
    const Gluing gluing(board);
    period_ = to_signed_word(gluing.period);
    shift_ = to_signed_word(gluing.shift);
  }

  std::optional<std::uint64_t> distance(const Cell& from, const Cell& to) override {
    const Cell start = unrolled(from);
    if (share_diagonal(start, unrolled(to))) return 1;
    const std::optional<Cell> target = nearest_copy(start, unrolled(to));
    return target ? std::optional<std::uint64_t>(moves_between(start, *target)) : std::nullopt;
  }

  std::vector<Cell> route(const Cell& from, const Cell& to) override {
    Cell at = unrolled(from);
    if (share_diagonal(at, unrolled(to))) return {from, to};
    const std::optional<Cell> target = nearest_copy(at, unrolled(to));
    if (!target) return {};
    require_listable(to_mpz(moves_between(at, *target) + 1), job_);
    std::vector<Cell> cells{from};
    Pace pace(job_);
    for (std::int64_t left = moves_between(at, *target); left > 2; --left) {
      pace.spend(100);
      const std::int64_t rim = moves_by_rim(at, *target, 0) == left ? 0 : rows_ - 1;
      at = {rim, at.y + (target->y > at.y ? 1 : -1) * std::abs(rim - at.x)};
      cells.push_back(rolled(at));
    }
    cells.push_back(rolled(turn_between(at, *target)));
    cells.push_back(to);
    return cells;
  }

 private:
  bool is_flat() const { return layout(shape_) == Layout::flat; }
  static std::int64_t residue(std::int64_t value, std::int64_t modulus) {
    return (value % modulus + modulus) % modulus;
  }

  Cell unrolled(const Cell& cell) const {
    return is_upright_ ? Cell{cell.y - 1, cell.x - 1} : Cell{cell.x - 1, cell.y - 1};
  }

  Cell rolled(const Cell& point) const {
    const std::int64_t column = residue(point.y, columns_);
    const bool is_flipped = is_twisted(shape_) && (point.y - column) / columns_ % 2 != 0;
    const std::int64_t row = residue(is_flipped ? -1 - point.x : point.x, rows_);
    return is_upright_ ? Cell{column + 1, row + 1} : Cell{row + 1, column + 1};
  }

  bool share_diagonal(const Cell& one, const Cell& other) const {
    if (is_flat()) return rows_between(one, other) == columns_between(one, other);
    const auto down = [&](const Cell& cell) { return residue(cell.y - cell.x, period_); };
    const auto up = [&](const Cell& cell) { return residue(cell.y + cell.x + shift_, period_); };
    return down(one) == down(other) || up(one) == up(other) ||
           (is_twisted(shape_) && (down(one) == up(other) || up(one) == down(other)));
  }

  /// The copy that the fewest moves reach, if any has the start's colour.
  std::optional<Cell> nearest_copy(const Cell& start, const Cell& target) const {
    if (rows_ == 1 && !is_rimless(shape_)) return std::nullopt;
    std::optional<Cell> best;
    const int laps = is_flat() ? 0 : 2;
    for (int lap = -laps; lap <= laps; ++lap) {
      const std::int64_t row = is_twisted(shape_) && lap % 2 != 0 ? rows_ - 1 - target.x : target.x;
      for (int below = 0; below < (is_rimless(shape_) ? 2 : 1); ++below) {
        const Cell copy{row + below * rows_, target.y + lap * columns_};
        if ((rows_between(start, copy) + columns_between(start, copy)) % 2 != 0) continue;
        if (!best || moves_between(start, copy) < moves_between(start, *best)) best = copy;
      }
    }
    return best;
  }

  /// The fewest moves, from 2 on, of which the first heads for the rim in that row.
  std::int64_t moves_by_rim(const Cell& from, const Cell& to, std::int64_t rim) const {
    const std::int64_t height = rows_ - 1;
    std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
    for (const int odd : {0, 1}) {
      const std::int64_t last_rim = odd == 0 ? rim : height - rim;
      const std::int64_t short_by = columns_between(from, to) - std::abs(rim - from.x) -
                                    odd * height - std::abs(last_rim - to.x);
      const std::int64_t round_trips = short_by <= 0 ? 0 : (short_by - 1) / (2 * height) + 1;
      fewest = std::min(fewest, 2 + odd + 2 * round_trips);
    }
    return fewest;
  }

  std::int64_t moves_between(const Cell& from, const Cell& to) const {
    if (is_rimless(shape_)) return 2;
    return std::min(moves_by_rim(from, to, 0), moves_by_rim(from, to, rows_ - 1));
  }

  Cell turn_between(const Cell& from, const Cell& to) const {
    const std::int64_t down = ((to.x - from.x) + (to.y - from.y)) / 2;
    const Cell turn{from.x + down, from.y + down};
    const bool is_on_board = (is_rimless(shape_) || (turn.x >= 0 && turn.x < rows_)) &&
                             (!is_flat() || (turn.y >= 0 && turn.y < columns_));
    return is_on_board ? turn : Cell{to.x - down, to.y - down};
  }

  Shape shape_;
  const Job& job_;
  bool is_upright_ = false;
  std::int64_t rows_ = 0;
  std::int64_t columns_ = 0;
  std::int64_t period_ = 1;  ///< these two as in Gluing
  std::int64_t shift_ = 0;
};

}  // namespace

std::unique_ptr<RouteFinder> unrolled_finder(const Board& board, const Job& job) {
  return std::make_unique<Unrolled>(board, job);
}

}  // namespace bishops::moves
