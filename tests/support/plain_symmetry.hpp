// A board's symmetries as tables, with no code from the library's.
#pragma once

#include <map>
#include <random>
#include <vector>

#include "bishops/board.hpp"

namespace bishops::test {

using CellMap = std::map<Cell, Cell>;

/// Every rigid motion that keeps the board's colour and marks.
std::vector<CellMap> plain_symmetries(const Board& board);

/// A small board of any shape whose marks, if it has any, are often symmetric.
Board random_symmetric_board(std::mt19937_64& random, std::size_t most_cells);

}  // namespace bishops::test
