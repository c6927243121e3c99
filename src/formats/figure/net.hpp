// Where a board's cells lie on the page. Every kind of picture shares this layout.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "bishops/board.hpp"
#include "board/surface.hpp"

namespace bishops::figure {

/// A square of the page's grid, from 0 at the top left; or a step between two squares.
struct Spot {
  int row = 0;
  int column = 0;

  friend Spot operator+(Spot a, Spot b) { return {a.row + b.row, a.column + b.column}; }
  friend bool operator==(const Spot&, const Spot&) = default;
};

/// One way along one of a cell's coordinates.
struct Direction {
  int axis = 0;
  int sign = 1;

  Direction operator-() const { return {axis, -sign}; }
  char letter() const { return static_cast<char>('x' + axis); }
};

/// A face, seen from outside.
struct Panel {
  Direction down;
  Direction right;
  Direction outward;
  std::int64_t level = 0;  ///< its cells' coordinate on the outward axis
  Spot corner;
  int rows = 0;
  int columns = 0;

  /// Rows and columns count from 0 at the panel's corner.
  Cell cell(int row, int column) const;
};

/// A side of a panel, between two points of the grid.
struct Edge {
  Spot from;
  Spot to;
  Spot outward;
};

/// Two edges that are one on the board: `from` meets `from`, and `to` meets `to`.
struct Seam {
  std::array<Edge, 2> edges;
  int axis = 0;  ///< the coordinate that grows along the first edge
};

/// A flat or glued board is one panel. A cuboid is a cross: the four faces along its longest side
/// lie one below another, with the two ends beside the second. No cross is more compact.
class Net {
 public:
  /// Call `fits` first: a net is for small boards.
  explicit Net(const Board& board);

  const Board& board() const { return board_; }
  const Surface& surface() const { return surface_; }
  bool is_cuboid() const { return surface_.layout() == Layout::box; }
  /// Its spots are the squares of a staircase, which `centre_of` leans into a triangle.
  bool is_honeycomb() const { return board_.contour() == Contour::triangle; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }
  /// A cuboid's are its top, left, front, right, bottom and back, which is reading order.
  const std::vector<Panel>& panels() const { return panels_; }

  bool covers(Spot spot) const;
  Spot spot(const Cell& cell) const;
  Spot step(const Heading& heading) const;
  /// Whether a flat board's square is black.
  bool is_dark(Spot spot) const { return (rows_ - spot.row + spot.column) % 2 == 1; }
  std::vector<Seam> seams() const;

  /// Calls `visit(cell, spot)` for every position, panel by panel.
  template <typename Visit>
  void for_each_position(Visit visit) const {
    for (const Panel& panel : panels_) {
      for (int row = 0; row < panel.rows; ++row) {
        for (int column = 0; column < panel.columns; ++column) {
          visit(panel.cell(row, column), panel.corner + Spot{row, column});
        }
      }
    }
  }

 private:
  void add_panel(Direction down, Direction right, Direction outward, Spot corner);
  void unfold_cuboid();
  const Panel& panel_of(const Cell& cell) const;

  Board board_;
  Surface surface_;
  std::vector<Panel> panels_;
  int rows_ = 0;
  int columns_ = 0;
};

/// A column's name in chess, from 1: a…z, aa, ab…
std::string file_letters(std::int64_t column);

/// The largest board that a kind of picture shows.
struct SizeLimit {
  std::uint64_t side = 0;
  std::uint64_t positions = 0;
};

/// Immediate for any sides.
bool fits(const Board& board, SizeLimit limit);

}  // namespace bishops::figure
