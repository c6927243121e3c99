#include "formats/figure/map_layers.hpp"

#include <algorithm>
#include <map>

#include "formats/figure/board_layers.hpp"
#include "formats/figure/palette.hpp"

namespace bishops::figure {
namespace {

constexpr int longest_numbered_side = 60;
constexpr std::uint64_t map_shades = 32;

Outline cross_at(Point at, double scale) {
  return Outline()
      .move({-0.13, -0.13})
      .line({0.13, 0.13})
      .move({-0.13, 0.13})
      .line({0.13, -0.13})
      .placed(at, scale);
}

LegendEntry shade_entry(std::string text, double share) {
  return {std::move(text), [share](Layer& layer, Point at, double scale) {
            layer.fill(Outline().square(at, 0.42 * scale), palette::heat(share),
                       Pen{palette::grid, 0.03 * scale});
          }};
}

}  // namespace

std::vector<LegendEntry> draw_map(Drawing& drawing, const Subject& subject) {
  const CellMap& map = *subject.map;
  std::uint32_t most = 0;
  for (const std::optional<std::uint32_t>& value : map.values)
    most = std::max(most, value.value_or(0));
  const bool is_numbered =
      std::max(subject.net.rows(), subject.net.columns()) <= longest_numbered_side;
  std::map<std::uint64_t, Outline> by_shade;
  Outline unreached;
  Layer numbers{"values"};
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    const Point at = centre_of(subject.net, map.cells[i]);
    const std::optional<std::uint32_t> value = map.values[i];
    if (!value) {
      unreached.append(cross_at(at, 1));
      continue;
    }
    const std::uint64_t shade = (map_shades * *value + most / 2) / std::max(most, 1U);
    by_shade[shade].append(outline_of(subject.net, map.cells[i], 0.46));
    if (!is_numbered || std::ranges::binary_search(subject.bishops, map.cells[i])) continue;
    numbers.write({at, std::to_string(*value), most < 100 ? 0.42 : 0.3,
                   5 * shade > 3 * map_shades ? palette::paper : palette::ink});
  }
  Layer& layer = drawing.add_layer("map");
  for (auto& [shade, outline] : by_shade)
    layer.fill(std::move(outline), palette::heat(static_cast<double>(shade) / map_shades));
  layer.stroke(unreached, {palette::soft_ink, 0.035});
  drawing.layers.push_back(std::move(numbers));

  const std::string_view noun = map.measure == CellMap::Measure::moves ? "move" : "attacker";
  std::vector<LegendEntry> legend{shade_entry(counted(0, noun), 0)};
  if (most > 0) legend.push_back(shade_entry(counted(most, noun), 1));
  if (!unreached.steps().empty()) {
    legend.push_back({"out of reach", [](Layer& sample, Point at, double scale) {
                        sample.stroke(cross_at(at, 1.5 * scale), {palette::soft_ink, 0.05 * scale});
                      }});
  }
  return legend;
}

// The frame keeps a highlight apart from a dark cell in greyscale.
void draw_highlights(Drawing& drawing, const Net& net, const std::vector<Cell>& cells, bool tints) {
  if (cells.empty()) return;
  Outline tinted;
  Outline frames;
  for (const Cell& cell : cells) {
    const Content content = net.board().at(cell);
    if (content != Content::hole && content != Content::wall)
      tinted.append(outline_of(net, cell, 0.45));
    frames.append(outline_of(net, cell, 0.45));
  }
  Layer& layer = drawing.add_layer("highlights");
  if (tints) layer.fill(tinted, palette::highlight);
  layer.stroke(frames, {palette::vermilion, 0.06});
}

}  // namespace bishops::figure
