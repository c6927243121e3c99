#include "formats/figure/seam_layers.hpp"

#include <algorithm>
#include <cmath>

#include "formats/figure/board_layers.hpp"
#include "formats/figure/palette.hpp"

namespace bishops::figure {
namespace {

constexpr double tag_reach = 0.2;

Gate gate_of(const Net& net, Spot spot, Spot step, bool leaves) {
  const auto beyond = [&](Spot part) {
    return net.covers(spot + part) ? Point{} : corner_of(part);
  };
  Point outward = beyond({step.row, 0}) + beyond({0, step.column});
  if (outward == Point{}) outward = corner_of(step);
  return {centre_of(net, spot) + 0.5 * corner_of(step), 0.5 * corner_of(step), outward, leaves};
}

void draw_tag(Layer& layer, Point at, double reach, bool leaves) {
  layer.fill(Outline().square(at, reach), leaves ? palette::green : palette::paper,
             Pen{palette::green, 0.16 * reach});
}

}  // namespace

Way way_of(const Net& net, const Travel& travel) {
  const std::vector<Pass>& passes = travel.line->passes;
  const int direction = travel.steps > 0 ? 1 : -1;
  const auto length = static_cast<int>(passes.size());
  const auto step_at = [&](int index, int sign) {
    return Spot{sign * passes[index].step.row, sign * passes[index].step.column};
  };
  Way way{.last_step = offset_of(net, step_at(travel.to, direction))};
  way.outline.move(centre_of(net, passes[travel.from].spot));
  for (int at = travel.from, steps = 0; steps != travel.steps; steps += direction) {
    const int next = (at + direction + length) % length;
    if (next != at + direction || passes[next].stretch != passes[at].stretch) {
      way.outline.line(
          way.gates.emplace_back(gate_of(net, passes[at].spot, step_at(at, direction), true)).at);
      way.outline.move(
          way.gates.emplace_back(gate_of(net, passes[next].spot, step_at(next, -direction), false))
              .at);
    }
    at = next;
  }
  way.outline.line(centre_of(net, passes[travel.to].spot));
  return way;
}

void GateTags::add(const Gate& gate, std::string text) {
  constexpr double pitch = 2.25 * tag_reach;
  Point at = gate.at + 0.5 * gate.onward;
  const auto overlaps = [&](const Tag& tag) {
    return std::max(std::abs(tag.at.x - at.x), std::abs(tag.at.y - at.y)) < 0.99 * pitch;
  };
  double depth = pitch + 0.05;
  for (; std::ranges::any_of(tags_, overlaps); depth += pitch) at = at + pitch * gate.outward;
  tags_.push_back({at, std::move(text), gate.leaves});
  const std::array is_beyond{gate.outward.x<0, gate.outward.x> 0,
                             gate.outward.y<0, gate.outward.y> 0};
  for (std::size_t side = 0; side < 4; ++side) {
    if (is_beyond[side]) margins_[side] = std::max(margins_[side], depth);
  }
}

std::vector<LegendEntry> GateTags::draw(Drawing& drawing) const {
  if (tags_.empty()) return {};
  Layer& layer = drawing.add_layer("gates");
  for (const auto& [at, text, leaves] : tags_) {
    draw_tag(layer, at, tag_reach, leaves);
    layer.write({at, text, text.size() < 3 ? 0.26 : 0.19, leaves ? palette::paper : palette::ink});
  }
  const auto entry = [](const char* text, bool leaves) -> LegendEntry {
    return {text, [leaves](Layer& sample, Point at, double scale) {
              draw_tag(sample, at, 0.3 * scale, leaves);
            }};
  };
  return {entry("leaves", true), entry("comes back", false)};
}

}  // namespace bishops::figure
