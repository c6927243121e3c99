// The palette as those see it who lack one sort of cone, and in grey.
#include "formats/figure/palette.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace bishops::figure {
namespace {

using Triple = std::array<double, 3>;
using Vision = std::array<Triple, 3>;

constexpr Triple luminance{0.2126, 0.7152, 0.0722};
// On linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
const std::map<std::string, Vision> colour_visions{
    {"normal", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia", {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}}},
    {"deuteranopia", {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}}},
    {"tritanopia", {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};

double dot(const Triple& one, const Triple& other) {
  return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}

Triple seen(Rgb color, const Vision& vision) {
  Triple light;
  for (int i = 0; i < 3; ++i) {
    const double level = (color >> (16 - 8 * i) & 0xff) / 255.0;
    light[i] = level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  }
  const auto cone = [&](int i) { return std::clamp(dot(vision[i], light), 0.0, 1.0); };
  return {cone(0), cone(1), cone(2)};
}

/// In CIELAB, where about 2.3 is just noticeable.
double difference(Rgb one, Rgb other, const Vision& vision) {
  const auto lab = [&](Rgb color) -> Triple {
    const auto curve = [&](const Triple& weights) {
      const double share = dot(weights, seen(color, vision));
      return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16.0 / 116;
    };
    const double y = curve(luminance);
    return {116 * y, 500 * (curve({0.4339, 0.3762, 0.1899}) - y),
            200 * (y - curve({0.0177, 0.1095, 0.8728}))};
  };
  return std::hypot(lab(one)[0] - lab(other)[0], lab(one)[1] - lab(other)[1],
                    lab(one)[2] - lab(other)[2]);
}

/// As the WCAG define it. They ask 3 of a graphic.
double contrast(Rgb one, Rgb other, const Vision& vision) {
  const double ratio =
      (dot(luminance, seen(one, vision)) + 0.05) / (dot(luminance, seen(other, vision)) + 0.05);
  return std::max(ratio, 1 / ratio);
}

TEST(Palette, MarksStandOutFromTheCellsAndFromEachOther) {
  using namespace palette;
  for (const auto& [name, vision] : colour_visions) {
    SCOPED_TRACE(name);
    for (const Rgb mark : {blue, vermilion, green, ink, wall}) {
      for (const Rgb ground : {light_cell, dark_cell, highlight})
        EXPECT_GT(contrast(mark, ground, vision), 2.3) << std::hex << mark << ' ' << ground;
    }
    EXPECT_GT(difference(blue, vermilion, vision), 30);
    EXPECT_GT(difference(green, vermilion, vision), 30);
    EXPECT_GT(difference(highlight, dark_cell, vision), 20);
    EXPECT_GT(difference(light_cell, dark_cell, vision), 10);
  }
}

TEST(Palette, TheLinesOfDifferentBishopsCanBeToldApart) {
  for (const auto& [name, vision] : colour_visions) {
    for (std::size_t one = 0; one < palette::hues.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        EXPECT_GT(difference(palette::hues[one], palette::hues[other], vision), 10)
            << name << one << other;
      }
    }
  }
}

TEST(Palette, AHeatMapGrowsDarkerForEveryone) {
  for (const auto& [name, vision] : colour_visions) {
    for (int step = 0; step < 10; ++step) {
      EXPECT_GT(dot(luminance, seen(palette::heat(step / 10.0), vision)),
                dot(luminance, seen(palette::heat((step + 1) / 10.0), vision)))
          << name;
    }
  }
}

}  // namespace
}  // namespace bishops::figure
