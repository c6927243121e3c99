// The board under the bishops.
#pragma once

#include "formats/figure/drawing.hpp"
#include "formats/figure/net.hpp"

namespace bishops::figure {

/// A square's top left corner.
inline Point corner_of(Spot spot) {
  return {static_cast<double>(spot.column), static_cast<double>(spot.row)};
}

/// How far a step between spots goes on the page.
Point offset_of(const Net& net, Spot step);

Point centre_of(const Net& net, Spot spot);

inline Point centre_of(const Net& net, const Cell& cell) {
  return centre_of(net, net.spot(cell));
}

/// A square or a hexagon whose sides are `reach` from the cell's centre.
Outline outline_of(const Net& net, const Cell& cell, double reach);

/// The scale of lettering that suits a figure of this size.
double em_for(double width, double height);

/// The cells, holes, walls and outline.
void draw_cells(Drawing& drawing, const Net& net);

/// They stand beyond `margins`, which are on the left, right, top and bottom. A cuboid has none.
/// Returns the margins with them.
std::array<double, 4> draw_coordinates(Drawing& drawing, const Net& net, Coordinates coordinates,
                                       std::array<double, 4> margins = {});

/// A numbered arrow beside each of two edges that are joined, beyond `margins`.
void draw_seams(Drawing& drawing, const Net& net, const std::array<double, 4>& margins = {});

}  // namespace bishops::figure
