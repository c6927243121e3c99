#include "support/names.hpp"

#include "board/shapes.hpp"

namespace bishops {

std::string name(Shape shape) {
  return std::string(shape_name(shape));
}

std::string name(Color color) {
  return std::string(color_name(color));
}

std::string name(Piece piece) {
  return piece == Piece::rook ? "rook" : "bishop";
}

Piece parse_piece(std::string_view text) {
  return parse_name<Piece>("the piece", text, std::array{name(Piece::bishop), name(Piece::rook)});
}

Shape parse_shape(std::string_view text) {
  std::vector<std::string_view> names;
  names.reserve(all_shapes.size());
  for (const Shape shape : all_shapes) names.push_back(shape_name(shape));
  return parse_name<Shape>("the shape", text, names);
}

Color parse_color(std::string_view text) {
  return parse_name<Color>("the colour", text,
                           std::array{color_name(Color::black), color_name(Color::white)});
}

}  // namespace bishops
