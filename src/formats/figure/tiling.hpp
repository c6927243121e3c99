// Several drawings as one.
#pragma once

#include <string>
#include <vector>

#include "formats/figure/drawing.hpp"

namespace bishops::figure {

struct Tiled {
  Drawing drawing;
  std::string label;  ///< goes below it
};

/// In rows of `across`, in places of one size. Symbols of one name must be alike.
Drawing side_by_side(const std::vector<Tiled>& parts, std::size_t across);

}  // namespace bishops::figure
