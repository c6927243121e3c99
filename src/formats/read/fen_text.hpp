// FEN, alone or in a file.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/read/legend.hpp"
#include "formats/read/source.hpp"

namespace bishops {

/// That piece is placed. Any other, or `*`, is a wall.
Board parse_fen(std::string_view fen, Piece placed);

/// The positions of a file of FEN or PGN, as parts of its text. Empty for any other file.
std::vector<std::string_view> find_fens(Source& source, const Legend& legend);

}  // namespace bishops
