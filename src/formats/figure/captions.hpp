// The words above and below a figure.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/figure/drawing.hpp"
#include "support/plural.hpp"

namespace bishops::figure {

inline constexpr std::size_t max_title_letters = 300;

struct LegendEntry {
  std::string text;
  /// Draws a sample in a cell of side `scale` that is centred on `at`.
  std::function<void(Layer& layer, Point at, double scale)> draw;
};

struct Captions {
  std::string title;
  std::vector<LegendEntry> legend;
  std::string note;
  std::string caption;
  bool shows_legend = true;
};

/// With what the style says.
Captions captions_in(const Style& style, std::vector<LegendEntry> legend = {},
                     std::string note = {});

/// Sets them round what is drawn so far, centred on `middle` and wrapped to the figure's width.
/// A title also becomes the drawing's description. Throws if it or the caption is past
/// max_title_letters.
void draw_captions(Drawing& drawing, const Captions& captions, double middle);

/// "8×8 board", "6×9 torus", "2×3×4 cuboid".
std::string board_in_words(const Board& board);

}  // namespace bishops::figure
