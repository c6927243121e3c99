#pragma once

#include "bishops/board.hpp"
#include "support/serial.hpp"

namespace bishops {

/// Names a board, with its piece and all its marks, in a checkpoint.
inline Fingerprint board_key(const Board& board) {
  return fingerprint_of(board.name(), board.piece(), board.color(), board.holes(), board.walls(),
                        board.bishops(), board.absent());
}

}  // namespace bishops
