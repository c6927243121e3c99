#include "formats/figure/lines.hpp"

#include <algorithm>
#include <cstdlib>

namespace bishops::figure {
namespace {

constexpr std::array<Slope, 2> both_slopes{Slope::down, Slope::up};

std::optional<Heading> onward(const Net& net, const Heading& from) {
  const std::optional<Heading> next = net.surface().advance(from);
  const Content content = next ? net.board().at(next->cell) : Content::outside;
  return content == Content::wall || content == Content::outside ? std::nullopt : next;
}

bool runs_straight(const Net& net, const Heading& from, const Heading& to) {
  return net.step(from) == net.step(to) &&
         net.spot(from.cell) + net.step(from) == net.spot(to.cell);
}

/// An end of the diagonal; or, if it is closed, a place where it comes in over a seam.
Heading beginning_of(const Net& net, const Diagonal& diagonal) {
  const Heading start = net.surface().heading(diagonal).reversed();
  Heading back = start;
  Heading at_seam = start;
  while (const std::optional<Heading> next = onward(net, back)) {
    if (!runs_straight(net, back, *next)) at_seam = back;
    if (*next == start) return at_seam.reversed();
    back = *next;
  }
  return back.reversed();
}

}  // namespace

Lines::Lines(const Net& net)
    : surface_(net.surface()), places_(2 * static_cast<std::size_t>(surface_.area())) {
  net.for_each_position([&](const Cell& cell, Spot) {
    if (!net.board().has(cell)) return;
    for (const Slope slope : both_slopes) {
      if (!find({cell, slope})) trace(net, {cell, slope});
    }
  });
}

std::size_t Lines::slot(const Diagonal& diagonal) const {
  return 2 * surface_.index(diagonal.cell) + (diagonal.slope == Slope::up ? 1 : 0);
}

void Lines::trace(const Net& net, const Diagonal& diagonal) {
  const Heading start = beginning_of(net, diagonal);
  Line line;
  std::optional<Heading> previous;
  for (std::optional<Heading> here = start; here && !line.closed;) {
    const auto pass = static_cast<int>(line.passes.size());
    if (!previous || !runs_straight(net, *previous, *here)) line.stretches.push_back({pass, pass});
    line.stretches.back().last = pass;
    line.passes.push_back(
        {net.spot(here->cell), net.step(*here), static_cast<int>(line.stretches.size()) - 1});
    places_[slot({here->cell, surface_.slope(*here)})] = {static_cast<int>(lines_.size()), pass};
    previous = here;
    here = onward(net, *here);
    line.closed = here == start;
  }
  lines_.push_back(std::move(line));
}

std::optional<int> Lines::find(const Diagonal& diagonal) const {
  const int line = places_[slot(diagonal)].line;
  return line < 0 ? std::nullopt : std::optional(line);
}

std::array<int, 2> Lines::through(const Cell& cell) const {
  return {places_[slot({cell, Slope::down})].line, places_[slot({cell, Slope::up})].line};
}

std::optional<Travel> Lines::travel(const Cell& from, const Cell& to) const {
  if (from == to) return std::nullopt;
  std::optional<Travel> best;
  const auto cost = [](const Travel& move) {
    return 2 * std::abs(move.steps) + (move.crosses_seam() ? 1 : 0);
  };
  for (const Slope leaving : both_slopes) {
    for (const Slope arriving : both_slopes) {
      const Place start = places_[slot({from, leaving})];
      const Place end = places_[slot({to, arriving})];
      if (start.line != end.line) continue;
      const Line& line = lines_[start.line];
      const auto length = static_cast<int>(line.passes.size());
      int steps = end.pass - start.pass;
      if (line.closed && 2 * std::abs(steps) > length) steps += steps > 0 ? -length : length;
      const Travel move{&line, start.pass, end.pass, steps};
      if (!best || cost(move) < cost(*best)) best = move;
    }
  }
  return best;
}

}  // namespace bishops::figure
