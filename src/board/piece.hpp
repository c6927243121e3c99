// What follows from the piece. The solvers see only two lines through each cell, and call them
// diagonals whatever the piece.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bishops/board.hpp"

namespace bishops {

/// Whether the lines are the columns and the rows, which then count as `down` and `up`. That holds
/// for rooks, and for bishops on a honeycomb, whose coordinates number their lines.
inline bool has_straight_lines(const Board& board) {
  return board.piece() == Piece::rook || board.contour() == Contour::triangle;
}

/// The piece's letter in a grid file and in FEN.
inline char letter_of(Piece piece) {
  return piece == Piece::rook ? 'R' : 'B';
}

/// One of our own sentences, for rooks with "rook" for "bishop" and "line" for "diagonal". The
/// names of options stay. Never pass it a user's text.
std::string worded_for(Piece piece, std::string_view sentence);
std::vector<std::string> worded_for(Piece piece, std::vector<std::string> sentences);

/// Throws for straight lines, whose one-cell moves cannot cross.
void require_crossing_moves(const Board& board);

}  // namespace bishops
