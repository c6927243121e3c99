#include "formats/fen.hpp"

#include <algorithm>

#include "board/contour.hpp"
#include "board/diagonal_graph.hpp"
#include "board/piece.hpp"
#include "board/surface.hpp"
#include "support/errors.hpp"

namespace bishops {

std::string to_fen(const Board& board, const std::vector<Cell>& bishops) {
  if (!board.absent().empty()) {
    throw_bad_input("FEN has no way to write absent cells; use the format json or cells");
  }
  if (layout(board.shape()) != Layout::flat || !fills_its_sides(board) || !board.holes().empty()) {
    throw_bad_input("FEN has no way to write {}; use the format json or cells",
                    board.holes().empty() ? board.name() : "holes");
  }
  const Surface surface(board);
  if (surface.area() > max_stored_cells) {
    throw_size_limit("FEN is written for up to {} cells; use the format json or cells",
                     max_stored_cells);
  }
  if (surface.area() == 0) return {};
  std::vector<std::pair<Cell, char>> pieces;
  pieces.reserve(bishops.size() + board.walls().size());
  for (const Cell& cell : bishops) pieces.emplace_back(cell, letter_of(board.piece()));
  for (const Cell& cell : board.walls()) pieces.emplace_back(cell, '*');
  std::sort(pieces.begin(), pieces.end());

  std::string fen;
  auto piece = pieces.begin();
  for (std::int64_t row = 1; row <= surface.rows(); ++row) {
    std::int64_t written = 0;
    const auto skip_to = [&](std::int64_t column) {
      if (column > written + 1) fen += std::to_string(column - written - 1);
      written = column;
    };
    for (; piece != pieces.end() && piece->first.row() == row; ++piece) {
      skip_to(piece->first.column());
      fen += piece->second;
    }
    skip_to(surface.columns() + 1);
    if (row < surface.rows()) fen += '/';
  }
  return fen;
}

}  // namespace bishops
