// The rotations and reflections of a board, and the shifts of a glued one.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bishops/board.hpp"
#include "board/diagonal_graph.hpp"

namespace bishops {

/// Permutes the axes of a board, reverses some of them, and then shifts the cells over the seams.
/// The default is the identity.
struct Symmetry {
  std::array<int, 3> from{0, 1, 2};  ///< the axis that each coordinate of the image comes from
  std::array<bool, 3> reversed{};    ///< by the image's axes
  Cell beyond;                       ///< one more than each side
  Cell shift;                        ///< in rows and columns, from 0 to below the sides
  bool twisted = false;   ///< whether a cell that passes the last column comes back upside down
  bool straight = false;  ///< whether the lines are rows and columns

  Cell operator()(const Cell& cell) const {
    const std::array<std::int64_t, 3> old{cell.x, cell.y, cell.z};
    const auto along = [&](int axis) {
      return reversed[axis] ? beyond[axis] - old[from[axis]] : old[from[axis]];
    };
    const Cell turned{along(0), along(1), along(2)};
    return shift.x == 0 && shift.y == 0 ? turned : shifted(turned);
  }
  Diagonal operator()(const Diagonal& diagonal) const;
  /// Does `first`, and then this.
  Symmetry after(const Symmetry& first) const;

  friend auto operator<=>(const Symmetry&, const Symmetry&) = default;

 private:
  Cell shifted(Cell cell) const;
};

inline constexpr std::uint64_t max_symmetries = 1'000'000;

/// Those that keep the board's colour, and its holes, walls and bishops of that colour, with the
/// identity first. Throws if the shape has more than `max_symmetries`.
std::vector<Symmetry> symmetries(const Board& board);

/// Symmetries that fix equally many placements of any kind, because they generate conjugate groups.
struct SymmetryClass {
  Symmetry member;
  std::uint64_t size = 0;
};

/// The classes of all but the identity.
std::vector<SymmetryClass> classes_of(const std::vector<Symmetry>& group, const Job& job);

DiagonalId image(const DiagonalGraph& graph, const Diagonal& diagonal, const Symmetry& symmetry);

/// The image of a set of cells. Both are in ascending order.
std::vector<Cell> image(std::span<const Cell> cells, const Symmetry& symmetry);

/// Whether no image of the ascending cells is lexicographically less. If so, the same holds for
/// every prefix of them.
bool is_least_image(std::span<const Cell> cells, std::span<const Symmetry> group);

}  // namespace bishops
