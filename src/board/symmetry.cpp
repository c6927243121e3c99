#include "board/symmetry.hpp"

#include <algorithm>
#include <numeric>

#include "board/piece.hpp"
#include "board/surface.hpp"
#include "support/errors.hpp"
#include "support/pace.hpp"

namespace bishops {
namespace {

bool keeps_marks(const Board& board, const Symmetry& symmetry) {
  Board unmarked(board.shape(), board.sides());
  if (const std::optional<Color> color = board.color()) {
    unmarked = unmarked.with_color(*color);
    // A symmetry changes the colour of all cells or of none, except on a ring of one row and odd
    // length. There two like colours meet at the seam, which therefore has to stay in place.
    for (const Cell& corner : {Cell{1, 1}, Cell{1, symmetry.beyond.y - 1}}) {
      if (unmarked.has(corner) != unmarked.has(symmetry(corner))) return false;
    }
  }
  const auto keeps = [&](const std::vector<Cell>& marks) {
    return std::ranges::all_of(marks, [&](const Cell& cell) {
      return !unmarked.has(cell) || std::ranges::binary_search(marks, symmetry(cell));
    });
  };
  // A contour has no gap in any row or column, so the ends of its rows decide.
  const auto is_in_contour = [&](const Cell& cell) {
    const RowSpan& span = board.row_spans()[cell.x - 1];
    return span.first <= cell.y && cell.y <= span.last;
  };
  for (std::int64_t row = 1; const auto& [first, last] : board.row_spans()) {
    if (!is_in_contour(symmetry(Cell{row, first})) || !is_in_contour(symmetry(Cell{row, last})))
      return false;
    ++row;
  }
  return keeps(board.holes()) && keeps(board.walls()) && keeps(board.bishops()) &&
         keeps(board.absent());
}

/// A twisted seam turns a shift of the rows into its opposite, so it allows only one by half of
/// them.
std::vector<Cell> shifts_of(const Surface& surface, const Board& board) {
  if (surface.layout() != Layout::glued) return {Cell{}};
  const std::int64_t rows = surface.rows();
  const std::int64_t step = !is_rimless(surface.shape())   ? rows
                            : !is_twisted(surface.shape()) ? 1
                            : rows % 2 == 0                ? rows / 2
                                                           : rows;
  constexpr int most_turns = 8;
  if (static_cast<uint128>(rows / step) * surface.columns() * most_turns > max_symmetries) {
    throw_size_limit("{} has too many shifts to count up to symmetry; the limit is {}",
                     board.name(), max_symmetries / most_turns);
  }
  std::vector<Cell> shifts;
  for (std::int64_t x = 0; x < rows; x += step) {
    for (std::int64_t y = 0; y < surface.columns(); ++y) shifts.push_back({x, y});
  }
  return shifts;
}

Symmetry inverse(const Symmetry& symmetry) {
  Symmetry turn_back{
      .beyond = symmetry.beyond, .twisted = symmetry.twisted, .straight = symmetry.straight};
  Symmetry shift_back = turn_back;
  for (int axis = 0; axis < 3; ++axis) {
    turn_back.from[symmetry.from[axis]] = axis;
    turn_back.reversed[symmetry.from[axis]] = symmetry.reversed[axis];
  }
  shift_back.shift = {-symmetry.shift.x, -symmetry.shift.y};
  return turn_back.after(shift_back);
}

/// A union of orbits of a group's action on itself.
class Orbits {
 public:
  Orbits(std::vector<Symmetry> group, const Job& job)
      : sorted_(std::move(group)), is_in_(sorted_.size()), pace_(job) {
    std::ranges::sort(sorted_);
  }

  bool has(const Symmetry& member) const { return is_in_[place_of(member)]; }
  void clear() { is_in_.assign(is_in_.size(), false); }

  /// Returns how many members are new.
  template <typename Act>
  std::size_t add(const Symmetry& member, const std::vector<Symmetry>& generators, Act act) {
    std::vector<std::size_t> found;
    const auto reach = [&](const Symmetry& next) {
      const std::size_t place = place_of(next);
      if (!is_in_[place]) found.push_back(place);
      is_in_[place] = true;
    };
    reach(member);
    for (std::size_t done = 0; done < found.size();) {
      pace_.spend(500 * generators.size());
      const Symmetry& at = sorted_[found[done++]];
      for (const Symmetry& generator : generators) reach(act(generator, at));
    }
    return found.size();
  }

 private:
  std::size_t place_of(const Symmetry& member) const {
    return std::ranges::lower_bound(sorted_, member) - sorted_.begin();
  }

  std::vector<Symmetry> sorted_;
  std::vector<bool> is_in_;
  Pace pace_;
};

}  // namespace

Cell Symmetry::shifted(Cell cell) const {
  cell.x = (cell.x - 1 + shift.x) % (beyond.x - 1) + 1;
  cell.y += shift.y;
  if (cell.y < beyond.y) return cell;
  return {twisted ? beyond.x - cell.x : cell.x, cell.y - (beyond.y - 1)};
}

Diagonal Symmetry::operator()(const Diagonal& diagonal) const {
  Diagonal result{(*this)(diagonal.cell), diagonal.slope};
  bool flips = twisted && result.cell.y <= shift.y;
  int normal = 2;
  for (int axis = 0; axis < 3; ++axis) {
    const bool along_face = result.cell[axis] != 0 && result.cell[axis] != beyond[axis];
    flips = flips != (along_face && reversed[axis]);
    if (!along_face) normal = axis;
  }
  // Rows and columns change places only if the face's two axes do.
  if (straight) flips = from[normal == 0 ? 1 : 0] > from[normal == 2 ? 1 : 2];
  if (flips) result.slope = result.slope == Slope::down ? Slope::up : Slope::down;
  return result;
}

Symmetry Symmetry::after(const Symmetry& first) const {
  Symmetry result = *this;
  for (int axis = 0; axis < 3; ++axis) {
    result.from[axis] = first.from[from[axis]];
    result.reversed[axis] = reversed[axis] != first.reversed[from[axis]];
    result.shift[axis] += reversed[axis] ? -first.shift[from[axis]] : first.shift[from[axis]];
  }
  if (result.shift == Cell{}) return result;
  const std::int64_t rows = beyond.x - 1;
  const std::int64_t columns = beyond.y - 1;
  if (twisted && (result.shift.y < 0 || result.shift.y >= columns)) {
    result.reversed[0] = !result.reversed[0];
    result.shift.x = -result.shift.x;
  }
  result.shift = {(result.shift.x + 2 * rows) % rows, (result.shift.y + columns) % columns};
  return result;
}

std::vector<Symmetry> symmetries(const Board& board) {
  const Surface surface(board);
  const int axes = board.dimension();
  const std::vector<Cell> shifts = shifts_of(surface, board);
  const bool axes_are_alike = surface.layout() != Layout::glued ||
                              (is_rimless(board.shape()) && !is_twisted(board.shape()));
  Symmetry symmetry{.twisted = is_twisted(board.shape()), .straight = has_straight_lines(board)};
  for (int axis = 0; axis < axes; ++axis) symmetry.beyond[axis] = surface.side(axis) + 1;

  std::vector<Symmetry> group;
  do {
    const auto keeps_side = [&](int axis) {
      return symmetry.beyond[axis] == symmetry.beyond[symmetry.from[axis]];
    };
    if (!keeps_side(0) || !keeps_side(1)) continue;
    for (int reversals = 0; reversals < 1 << axes; ++reversals) {
      for (int axis = 0; axis < axes; ++axis)
        symmetry.reversed[axis] = (reversals >> axis) % 2 == 1;
      for (const Cell& shift : shifts) {
        symmetry.shift = shift;
        if (keeps_marks(board, symmetry)) group.push_back(symmetry);
      }
    }
  } while (axes_are_alike &&
           std::next_permutation(symmetry.from.begin(), symmetry.from.begin() + axes));
  return group;
}

std::vector<SymmetryClass> classes_of(const std::vector<Symmetry>& group, const Job& job) {
  Orbits orbits(group, job);
  std::vector<Symmetry> generators;
  // Each generator at least doubles the subgroup, so there are few.
  for (const Symmetry& member : std::span(group).subspan(1)) {
    if (orbits.has(member)) continue;
    generators.push_back(member);
    orbits.clear();
    orbits.add(group.front(), generators,
               [](const Symmetry& by, const Symmetry& at) { return by.after(at); });
  }
  orbits.clear();
  const auto conjugate = [](const Symmetry& by, const Symmetry& at) {
    return by.after(at).after(inverse(by));
  };
  std::vector<SymmetryClass> classes;
  for (const Symmetry& member : std::span(group).subspan(1)) {
    if (orbits.has(member)) continue;
    SymmetryClass& found = classes.emplace_back(SymmetryClass{member});
    std::vector<Symmetry> powers{group.front()};
    while (member.after(powers.back()) != group.front())
      powers.push_back(member.after(powers.back()));
    for (std::size_t exponent = 1; exponent < powers.size(); ++exponent) {
      if (std::gcd(exponent, powers.size()) == 1)
        found.size += orbits.add(powers[exponent], generators, conjugate);
    }
  }
  return classes;
}

DiagonalId image(const DiagonalGraph& graph, const Diagonal& diagonal, const Symmetry& symmetry) {
  const Diagonal moved = symmetry(diagonal);
  return graph.edges[graph.index(moved.cell)].along(moved.slope);
}

std::vector<Cell> image(std::span<const Cell> cells, const Symmetry& symmetry) {
  std::vector<Cell> result(cells.size());
  std::ranges::transform(cells, result.begin(), symmetry);
  std::ranges::sort(result);
  return result;
}

bool is_least_image(std::span<const Cell> cells, std::span<const Symmetry> group) {
  for (std::size_t index = 1; index < group.size(); ++index) {
    // The first cells nearly always decide, without a sort.
    bool ties = false;
    for (const Cell& cell : cells) {
      const auto order = group[index](cell) <=> cells.front();
      if (order < 0) return false;
      ties = ties || order == 0;
    }
    if (ties && std::ranges::lexicographical_compare(image(cells, group[index]), cells)) {
      return false;
    }
  }
  return true;
}

}  // namespace bishops
