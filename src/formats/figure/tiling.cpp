#include "formats/figure/tiling.hpp"

#include <algorithm>

#include "formats/figure/palette.hpp"

namespace bishops::figure {
namespace {

void shift(Mark& mark, Point by) {
  mark.outline = mark.outline.placed(by, 1);
}

template <typename Item>
void shift(Item& item, Point by) {
  item.at = item.at + by;
}

}  // namespace

Drawing side_by_side(const std::vector<Tiled>& parts, std::size_t across) {
  Drawing sheet;
  Box place;
  for (const Tiled& part : parts) {
    const Box extent = part.drawing.extent();
    place.include(extent.low);
    place.include(extent.high);
  }
  const double size = std::max(0.06 * place.width(), 0.4);
  const Point pitch{place.width() + 2 * size, place.height() + 3.2 * size};
  sheet.em = std::max(1.0, static_cast<double>(std::min(across, parts.size())) * pitch.x / 16);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::size_t row = i / across;
    const Point origin{static_cast<double>(i % across) * pitch.x,
                       static_cast<double>(row) * pitch.y};
    for (const Layer& symbol : parts[i].drawing.symbols) {
      if (!sheet.has_symbol(symbol.name)) sheet.symbols.push_back(symbol);
    }
    for (Layer layer : parts[i].drawing.layers) {
      for (auto& item : layer.items) std::visit([&](auto& part) { shift(part, origin); }, item);
      sheet.layers.push_back(std::move(layer));
    }
    sheet.add_layer("label").write({origin + Point{place.centre().x, place.high.y + size},
                                    parts[i].label, size, palette::ink});
  }
  return sheet;
}

}  // namespace bishops::figure
