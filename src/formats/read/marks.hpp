#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bishops/formats.hpp"
#include "board/diagonal_graph.hpp"
#include "support/errors.hpp"

namespace bishops {

/// The marks that a reader has found so far.
struct Marks {
  std::vector<Cell> holes;
  std::vector<Cell> walls;
  std::vector<Cell> bishops;
  std::vector<Cell> absent;

  void add(Content content, const Cell& cell) {
    if (content == Content::hole) holes.push_back(cell);
    if (content == Content::wall) walls.push_back(cell);
    if (content == Content::bishop) bishops.push_back(cell);
    if (content == Content::outside) absent.push_back(cell);
  }

  Board on(const Board& board) const {
    return board.with_absent(absent).with_holes(holes).with_walls(walls).with_bishops(bishops);
  }
};

/// Two placed bishops that attack each other, if that is not allowed.
inline std::optional<std::pair<Cell, Cell>> refused_attack(const Board& board, Attacks attacks) {
  if (attacks == Attacks::allowed || board.bishops().size() < 2) return std::nullopt;
  return attacking_placed_pair(diagonal_graph(board, Job()));
}

inline void require_readable_grid(std::uint64_t cells) {
  if (cells > max_stored_cells) {
    throw_size_limit("the grid has more than {} cells, the limit", max_stored_cells);
  }
}

}  // namespace bishops
