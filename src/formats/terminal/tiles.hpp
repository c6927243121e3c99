// What each square of a text diagram shows.
#pragma once

#include <string>
#include <vector>

#include "formats/figure/subject.hpp"

namespace bishops::figure {

struct Tile {
  static constexpr int no_ground = -1;  ///< the terminal's own

  std::string text;  ///< one character, or a number
  int width = 1;     ///< in characters
  /// From the terminal's palette of 256 colours.
  int ink = 0;
  int ground = 0;
};

/// By Surface::index. In Unicode if the style is for a terminal, else in a board file's symbols.
std::vector<Tile> tiles_of(const Subject& subject);

}  // namespace bishops::figure
