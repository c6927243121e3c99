// Where a move leaves the picture, and where it comes back.
#pragma once

#include <string>
#include <vector>

#include "formats/figure/captions.hpp"
#include "formats/figure/lines.hpp"

namespace bishops::figure {

/// A point of the net's rim that a move passes.
struct Gate {
  Point at;
  Point onward;   ///< half a step, away from the net along the move's diagonal
  Point outward;  ///< straight away from the net
  bool leaves = false;
};

/// A move from start to end, over all its seams.
struct Way {
  Outline outline;
  std::vector<Gate> gates;  ///< in the order in which it passes them
  Point last_step;
};

Way way_of(const Net& net, const Travel& travel);

/// Numbered tags beside gates. Those that would overlap stand one behind another.
class GateTags {
 public:
  void add(const Gate& gate, std::string text);
  bool empty() const { return tags_.empty(); }
  /// How far they reach from the net on the left, right, top and bottom.
  std::array<double, 4> margins() const { return margins_; }
  /// Returns the legend of what it drew.
  std::vector<LegendEntry> draw(Drawing& drawing) const;

 private:
  struct Tag {
    Point at;
    std::string text;
    bool leaves = false;
  };

  std::vector<Tag> tags_;
  std::array<double, 4> margins_{};
};

}  // namespace bishops::figure
