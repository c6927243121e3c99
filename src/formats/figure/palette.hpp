// The figures' colours. Marks differ in shape or lightness as well as in hue, so that they survive
// greyscale printing and colour blindness. The hues are Okabe and Ito's, darkened.
#pragma once

#include <array>
#include <cmath>

#include "formats/figure/drawing.hpp"

namespace bishops::figure::palette {

inline constexpr Rgb paper = 0xffffff;
inline constexpr Rgb ink = 0x1b1b1f;
inline constexpr Rgb soft_ink = 0x5c5c63;
inline constexpr Rgb light_cell = 0xf8f6f1;
inline constexpr Rgb dark_cell = 0xd9d2c3;
inline constexpr Rgb grid = 0xb8b1a0;
inline constexpr Rgb wall = 0x55565c;
inline constexpr Rgb blue = 0x0065a0;
inline constexpr Rgb vermilion = 0xc85200;
inline constexpr Rgb green = 0x007f5c;
inline constexpr Rgb highlight = 0xf5c04e;

/// A cuboid's faces, by the axis that they are square to.
inline constexpr std::array<Rgb, 3> faces{light_cell, 0xf1ede4, 0xebe6da};
/// Tell one bishop's lines from another's.
inline constexpr std::array<Rgb, 7> hues{blue,     vermilion, green,   0xc2609a,
                                         0xd99400, 0x3ba3dd,  0x44444c};

/// From pale to dark, so that it survives greyscale.
inline Rgb heat(double share) {
  constexpr Rgb pale = 0xeaf2f8;
  constexpr Rgb dark = 0x00385c;
  Rgb mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const double level = std::lerp(pale >> shift & 0xff, dark >> shift & 0xff, share);
    mixed |= static_cast<Rgb>(std::lround(level)) << shift;
  }
  return mixed;
}

}  // namespace bishops::figure::palette
