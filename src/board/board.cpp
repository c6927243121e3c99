#include "bishops/board.hpp"

#include <algorithm>
#include <limits>

#include "arithmetic/big.hpp"
#include "board/contour.hpp"
#include "board/family.hpp"
#include "board/piece.hpp"
#include "board/shapes.hpp"
#include "support/errors.hpp"

namespace bishops {

struct Board::Data {
  Shape shape = Shape::rectangle;
  Layout layout = Layout::flat;
  std::vector<Integer> sides;
  Cell extent;  // the sides, capped so that a coordinate can be compared with them
  std::optional<Color> color;
  std::vector<Cell> holes;
  std::vector<Cell> walls;
  std::vector<Cell> bishops;
  std::vector<Cell> absent;
  Piece piece = Piece::bishop;
  Contour contour = Contour::whole;
  std::vector<RowSpan> spans;

  bool is_odd(int axis) const { return sides[axis] != 0 && sides[axis].words()[0] % 2 != 0; }

  bool inside(const Cell& cell, int axis) const {
    return cell[axis] >= 1 && cell[axis] <= extent[axis];
  }

  bool contains(const Cell& cell) const {
    switch (layout) {
      case Layout::flat:
      case Layout::glued:
        return inside(cell, 0) && inside(cell, 1) && cell.z == 0 &&
               (spans.empty() ||
                (spans[cell.x - 1].first <= cell.y && cell.y <= spans[cell.x - 1].last));
      case Layout::box:
        break;
    }
    int outer = 0;
    for (int axis = 0; axis < 3; ++axis) {
      if (cell[axis] < 0 || cell[axis] > extent[axis] + 1) return false;
      if (!inside(cell, axis)) ++outer;
    }
    return outer == 1;
  }

  bool has_other_color(const Cell& cell) const {
    const bool black = (((cell.x ^ cell.y) & 1) == 0) == is_odd(0);
    return color && black != (color == Color::black);
  }

  /// Of the board's colour, if it has one.
  std::int64_t cells_in_spans() const {
    std::int64_t cells = 0;
    for (std::int64_t row = 1; const auto& [first, last] : spans) {
      const std::int64_t length = last + 1 - first;
      cells += color ? (length + (has_other_color({row, first}) ? 0 : 1)) / 2 : length;
      ++row;
    }
    return cells;
  }

  bool diagonals_keep_their_color() const {
    switch (layout) {
      case Layout::flat:
        return true;
      case Layout::glued:
        if (!is_rimless(shape) && sides[0] == 1) return true;  // no diagonal reaches the seam
        if (is_rimless(shape) && is_odd(0)) return false;
        return is_twisted(shape) ? is_odd(0) != is_odd(1) : !is_odd(1);
      case Layout::box:
        break;
    }
    return false;
  }

  void drop_bishops_of_other_color() {
    std::erase_if(bishops, [&](const Cell& cell) { return has_other_color(cell); });
  }
};

Board::Board(Shape shape, std::vector<Integer> sides) {
  if (shape_name(shape).empty()) throw_bad_input("{} is not a shape", static_cast<int>(shape));
  const std::size_t expected = dimension_of(shape);
  if (sides.size() != expected) {
    throw_bad_input("a {} has {} sides, not {}", shape_name(shape), expected, sides.size());
  }
  auto data = std::make_shared<Data>();
  for (int axis = 0; axis < static_cast<int>(expected); ++axis) {
    if (sides[axis] == 0 && layout(shape) != Layout::flat) {
      throw_bad_input("the sides of a {} must be 1 or more", shape_name(shape));
    }
    constexpr std::uint64_t cap = std::numeric_limits<std::int64_t>::max() - 1;
    data->extent[axis] = std::min(sides[axis].to_uint64().value_or(cap), cap);
  }
  data->shape = shape;
  data->layout = layout(shape);
  data->sides = std::move(sides);
  data_ = std::move(data);
}

Board Board::with_contour(Contour contour, std::vector<RowSpan> spans) {
  std::int64_t columns = 0;
  for (const RowSpan& span : spans) columns = std::max(columns, span.last);
  auto data = std::make_shared<Data>(*rectangle(spans.size(), columns).data_);
  data->contour = contour;
  data->spans = std::move(spans);
  return Board(std::move(data));
}

Board Board::with_piece(Piece piece) const {
  if (piece == data_->piece) return *this;
  if (piece != Piece::bishop && piece != Piece::rook) {
    throw_bad_input("{} is not a piece", static_cast<int>(piece));
  }
  if (contour() == Contour::triangle) {
    throw_bad_input(
        "a rook on a honeycomb has three lines through a cell, and only pieces with two fit; for "
        "rooks on a staircase write ferrers:3,2,1");
  }
  if (color()) throw_bad_input("a rook changes colour as it moves; leave the colour out");
  auto data = std::make_shared<Data>(*data_);
  data->piece = piece;
  return Board(std::move(data));
}

Board Board::without_marks() const {
  auto data = std::make_shared<Data>(Data{.shape = shape(),
                                          .layout = data_->layout,
                                          .sides = sides(),
                                          .extent = data_->extent,
                                          .absent = absent(),
                                          .piece = piece(),
                                          .contour = contour(),
                                          .spans = row_spans()});
  return Board(std::move(data));
}

Board Board::with_color(Color color) const {
  if (has_straight_lines(*this)) {
    throw_bad_input("{}; leave the colour out", piece() == Piece::rook
                                                    ? "a rook changes colour as it moves"
                                                    : "a honeycomb has no two colours");
  }
  if (!data_->diagonals_keep_their_color()) {
    throw_bad_input("a diagonal of {} changes colour, so it has no {} part; leave the colour out",
                    name(), color_name(color));
  }
  if (data_->color && data_->color != color) {
    throw_bad_input("the board has only its {} cells already", color_name(*data_->color));
  }
  auto data = std::make_shared<Data>(*data_);
  data->color = color;
  data->drop_bishops_of_other_color();
  return Board(std::move(data));
}

Board Board::with_marks(Content mark, const std::vector<Cell>& cells) const {
  if (cells.empty()) return *this;
  for (const Cell& cell : cells) {
    const Content found = at(cell);
    if (found == Content::outside && (mark != found || !data_->contains(cell))) {
      throw_bad_input("{} is not a cell of {}", name(cell), name());
    }
    if (found == mark || found == Content::free || found == Content::other_color) continue;
    throw_bad_input("{} is already a {}", name(cell),
                    found == Content::hole   ? "hole"
                    : found == Content::wall ? "wall"
                                             : worded_for(piece(), "bishop's cell"));
  }
  auto data = std::make_shared<Data>(*data_);
  auto& marked = mark == Content::hole     ? data->holes
                 : mark == Content::wall   ? data->walls
                 : mark == Content::bishop ? data->bishops
                                           : data->absent;
  marked.insert(marked.end(), cells.begin(), cells.end());
  if (!std::is_sorted(marked.begin(), marked.end())) std::sort(marked.begin(), marked.end());
  marked.erase(std::unique(marked.begin(), marked.end()), marked.end());
  data->drop_bishops_of_other_color();
  return Board(std::move(data));
}

Board Board::with_holes(const std::vector<Cell>& cells) const {
  return with_marks(Content::hole, cells);
}

Board Board::with_walls(const std::vector<Cell>& cells) const {
  return with_marks(Content::wall, cells);
}

Board Board::with_bishops(const std::vector<Cell>& cells) const {
  return with_marks(Content::bishop, cells);
}

Board Board::with_absent(const std::vector<Cell>& cells) const {
  if (!cells.empty() && data_->layout != Layout::flat) {
    throw_bad_input("only a flat board can lack cells; on {} make them walls", name());
  }
  return with_marks(Content::outside, cells);
}

Shape Board::shape() const {
  return data_->shape;
}

const std::vector<Integer>& Board::sides() const {
  return data_->sides;
}

std::optional<Color> Board::color() const {
  return data_->color;
}

const std::vector<Cell>& Board::holes() const {
  return data_->holes;
}

const std::vector<Cell>& Board::walls() const {
  return data_->walls;
}

const std::vector<Cell>& Board::bishops() const {
  return data_->bishops;
}

const std::vector<Cell>& Board::absent() const {
  return data_->absent;
}

Piece Board::piece() const {
  return data_->piece;
}

Contour Board::contour() const {
  return data_->contour;
}

const std::vector<RowSpan>& Board::row_spans() const {
  return data_->spans;
}

bool Board::is_regular() const {
  return holes().empty() && walls().empty() && bishops().empty() && absent().empty();
}

bool Board::is_square() const {
  return family(*this) == Family::rectangle && sides()[0] == sides()[1];
}

Content Board::at(const Cell& cell) const {
  const auto among = [&](const std::vector<Cell>& cells) {
    return std::binary_search(cells.begin(), cells.end(), cell);
  };
  if (!data_->contains(cell) || among(absent())) return Content::outside;
  if (among(walls())) return Content::wall;
  if (among(holes())) return Content::hole;
  if (data_->has_other_color(cell)) return Content::other_color;
  return among(bishops()) ? Content::bishop : Content::free;
}

Integer Board::cell_count() const {
  const mpz_class first = to_mpz(sides()[0]);
  const mpz_class second = to_mpz(sides()[1]);
  mpz_class cells = first * second;
  switch (data_->layout) {
    case Layout::flat:
    case Layout::glued:
      break;
    case Layout::box:
      cells = 2 * (cells + (first + second) * to_mpz(sides()[2]));
  }
  if (color()) cells = (cells + (color() == Color::black ? 1 : 0)) / 2;
  if (contour() != Contour::whole) cells = to_mpz(data_->cells_in_spans());
  for (const auto* marked : {&holes(), &walls(), &absent()}) {
    cells -= std::count_if(marked->begin(), marked->end(),
                           [&](const Cell& cell) { return !data_->has_other_color(cell); });
  }
  return to_integer(cells);
}

std::string Board::name() const {
  if (contour() == Contour::ferrers) {
    std::string text = "ferrers:";
    for (const RowSpan& span : row_spans()) text += std::to_string(span.last) + ',';
    text.pop_back();
    return text;
  }
  if (contour() != Contour::whole) {
    return fmt::format("{}:{}", contour_name(contour()),
                       row_spans().size() / (contour() == Contour::diamond ? 2 : 1));
  }
  std::string text = shape() == Shape::rectangle ? "" : fmt::format("{}:", shape_name(shape()));
  for (const Integer& side : sides()) text += side.to_string() + 'x';
  text.pop_back();
  return text;
}

std::string Board::name(const Cell& cell) const {
  if (dimension() == 2 && cell.z == 0) return fmt::format("[{}, {}]", cell.x, cell.y);
  return fmt::format("[{}, {}, {}]", cell.x, cell.y, cell.z);
}

bool operator==(const Board& left, const Board& right) {
  return left.shape() == right.shape() && left.sides() == right.sides() &&
         left.color() == right.color() && left.holes() == right.holes() &&
         left.walls() == right.walls() && left.bishops() == right.bishops() &&
         left.absent() == right.absent() && left.piece() == right.piece() &&
         left.contour() == right.contour() && left.row_spans() == right.row_spans();
}

}  // namespace bishops
