#pragma once

#include "bishops/formats.hpp"

namespace bishops {

/// A cell off the board is bad input as a mark, but only a wrong answer from a pupil.
enum class Outside { refused, kept };

/// As `parse_cell_list`.
std::vector<Cell> read_cell_list(std::string_view bytes, const Board& board, const Reading& reading,
                                 Outside outside);

}  // namespace bishops
