// Boards, their cells and their diagonals.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bishops/core.hpp"

namespace bishops {

/// On a cuboid, the unit cube just outside the box: two coordinates are in 1..side, and the third
/// is 0 or side+1. On every other board `Cell{row, column}`, from 1, top left.
struct Cell {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;

  std::int64_t row() const { return x; }
  std::int64_t column() const { return y; }
  std::int64_t& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
  std::int64_t operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// Along `down` the row and the column grow together; along `up` one grows as the other shrinks.
/// On a cuboid's face, read the two coordinates that vary there as the row and the column.
/// For rooks and on a honeycomb, only the row changes along `down`, and only the column along `up`.
enum class Slope : std::uint8_t { down, up };

/// Names a diagonal by any cell on it and its slope at that cell.
struct Diagonal {
  Cell cell;
  Slope slope = Slope::down;
  friend auto operator<=>(const Diagonal&, const Diagonal&) = default;
};

enum class Shape { rectangle, cylinder, mobius, torus, klein, cuboid };

/// The bottom-left cell is black.
enum class Color { black, white };

/// Everything that is named for bishops and diagonals serves rooks and their lines too.
enum class Piece { bishop, rook };

/// The part of its rectangle that a flat board takes up.
enum class Contour { whole, triangle, ferrers, diamond };

/// The columns that a row has.
struct RowSpan {
  std::int64_t first = 1;
  std::int64_t last = 0;
  friend bool operator==(const RowSpan&, const RowSpan&) = default;
};

/// The names that the command line and JSON use. A parser's error lists them.
std::string name(Shape shape);
std::string name(Color color);
Shape parse_shape(std::string_view text);
Color parse_color(std::string_view text);
std::string name(Piece piece);
Piece parse_piece(std::string_view text);

/// What is at a position. Attacks pass over a hole and stop at a wall.
enum class Content : std::uint8_t { free, bishop, hole, wall, other_color, outside };

/// An immutable value that is cheap to copy. It stores its sides and its marks, never its cells.
class Board {
 public:
  /// Rows and columns, or a cuboid's three sides. Only a rectangle may have a side of 0.
  Board(Shape shape, std::vector<Integer> sides);

  static Board square(const Integer& n) { return rectangle(n, n); }
  static Board rectangle(const Integer& rows, const Integer& columns) {
    return {Shape::rectangle, {rows, columns}};
  }

  /// The triangular honeycomb board. Its cells are those with row + column <= side + 1, and a
  /// bishop keeps one of the two.
  static Board triangle(const Integer& side);
  /// A staircase whose rows, from the top, start at the left and have these lengths.
  static Board ferrers(const std::vector<Integer>& lengths);
  /// The Aztec diamond, with rows of 2, 4, … 2 × order, 2 × order, … 4, 2 cells.
  static Board diamond(const Integer& order);

  /// Throws for rooks on a honeycomb, or on one colour.
  Board with_piece(Piece piece) const;
  /// Takes positions out of a flat board. Lines end there as at a wall, and figures show nothing.
  Board with_absent(const std::vector<Cell>& cells) const;
  /// The same positions and piece, with no colour, hole, wall or placed bishop.
  Board without_marks() const;

  /// Keeps one colour's cells. Throws where a diagonal changes colour.
  Board with_color(Color color) const;
  /// Each throws if a cell is off the board or already carries a different mark. Placed bishops
  /// may attack each other; the problems that forbid this refuse such a board.
  Board with_holes(const std::vector<Cell>& cells) const;
  Board with_walls(const std::vector<Cell>& cells) const;
  Board with_bishops(const std::vector<Cell>& cells) const;

  Shape shape() const;
  const std::vector<Integer>& sides() const;
  std::optional<Color> color() const;
  /// In ascending order. With a colour, `bishops` holds only those of that colour.
  const std::vector<Cell>& holes() const;
  const std::vector<Cell>& walls() const;
  const std::vector<Cell>& bishops() const;

  const std::vector<Cell>& absent() const;
  Piece piece() const;
  Contour contour() const;
  /// From the top. Empty for `Contour::whole`.
  const std::vector<RowSpan>& row_spans() const;

  /// Has no hole, wall, placed bishop or absent cell. It may be one colour.
  bool is_regular() const;
  /// A regular n×n board of bishops, or one colour of it.
  bool is_square() const;
  /// The number of a cell's coordinates: 3 on a cuboid, else 2.
  int dimension() const { return static_cast<int>(sides().size()); }

  Content at(const Cell& cell) const;
  /// Whether a bishop can stand there, or already does.
  bool has(const Cell& cell) const { return at(cell) <= Content::bishop; }
  /// The number of cells that the board `has`.
  Integer cell_count() const;

  /// The shape and sides as the command line takes them: "8x8", "torus:6x9", "triangle:5".
  std::string name() const;
  /// "[3, 4]", or "[0, 3, 4]" on a cuboid.
  std::string name(const Cell& cell) const;

  friend bool operator==(const Board& left, const Board& right);

 private:
  struct Data;
  explicit Board(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  static Board with_contour(Contour contour, std::vector<RowSpan> spans);
  Board with_marks(Content mark, const std::vector<Cell>& cells) const;

  std::shared_ptr<const Data> data_;
};

/// The board's diagonal graph in figures. Only diagonals with a cell count.
struct Info {
  Integer cells;
  Integer diagonals;
  Integer open;
  Integer closed;
  Integer self_crossing;
  Integer components;
  /// Two diagonals are twins if they cross every other diagonal, and themselves, equally often.
  Integer twin_classes;
};

/// Immediate for bishops on regular boards without a contour. Others take time and memory linear in
/// their cells.
Info info(const Board& board, const Options& options = {});

/// The diagonal graph as a list of edges: a vertex for each diagonal, and an edge for each cell.
struct Diagonals {
  /// A cell and the indices of its two diagonals, which are equal where one crosses itself.
  struct Edge {
    Cell cell;
    std::uint32_t down = 0;
    std::uint32_t up = 0;
    friend bool operator==(const Edge&, const Edge&) = default;
  };

  std::vector<Diagonal> vertices;  ///< each named by its least cell, in the order of those cells
  std::vector<Edge> edges;         ///< in ascending order of their cells, placed bishops included
};

/// Time and memory are linear in the cells.
Diagonals diagonals(const Board& board, const Options& options = {});

}  // namespace bishops
