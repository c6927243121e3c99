#include "bindings.hpp"
#include "board/contour.hpp"

namespace bishops::python {

void bind_boards(nb::module_& module) {
  nb::class_<Board> type(module, "Board");
  type.def("name", [](const Board& self) { return self.name(); })
      .def("shape",
           [](const Board& self) {
             return self.contour() == Contour::whole ? name(self.shape())
                                                     : std::string(contour_name(self.contour()));
           })
      .def("piece", [](const Board& self) { return name(self.piece()); })
      .def("with_piece",
           [](const Board& self, Text piece) { return self.with_piece(parse_piece(piece)); })
      .def("sides", [](const Board& self) { return to_python(self.sides()); })
      .def("color",
           [](const Board& self) {
             return self.color() ? std::optional(name(*self.color())) : std::nullopt;
           })
      .def("cell_count", [](const Board& self) { return to_python(self.cell_count()); })
      .def("has",
           [](const Board& self, nb::handle cell) { return self.has(cell_from(cell, self)); })
      .def("equals", [](const Board& self, const Board& other) { return self == other; })
      .def("with_color",
           [](const Board& self, Text color) { return self.with_color(parse_color(color)); });
  for (const auto& [name, marks] : {std::pair("holes", &Board::holes),
                                    {"walls", &Board::walls},
                                    {"bishops", &Board::bishops},
                                    {"absent", &Board::absent}}) {
    type.def(name, [read = marks](const Board& self) { return to_python((self.*read)(), self); });
  }
  for (const auto& [name, mark] : {std::pair("with_holes", &Board::with_holes),
                                   {"with_walls", &Board::with_walls},
                                   {"with_bishops", &Board::with_bishops},
                                   {"with_absent", &Board::with_absent}}) {
    type.def(name, [with = mark](const Board& self, nb::handle cells) {
      return (self.*with)(cells_from(cells, self));
    });
  }

  module.def("parse_board",
             [](Text text, Text piece) { return parse_board_for(parse_piece(piece), text); });
  module.def("rectangle", [](nb::handle rows, nb::handle columns) {
    return Board::rectangle(integer_from(rows), integer_from(columns));
  });
  module.def("diagonals", [](const Board& board, Keywords keywords) {
    const Diagonals graph = run(keywords, diagonals, board);
    nb::list edges;
    for (const auto& [cell, down, up] : graph.edges)
      edges.append(nb::make_tuple(to_python(cell, board), down, up));
    return nb::make_tuple(to_python(graph.vertices, board), edges);
  });
  module.def("info", [](const Board& board, Keywords keywords) {
    const Info figures = run(keywords, info, board);
    return to_python(std::vector{figures.cells, figures.diagonals, figures.open, figures.closed,
                                 figures.self_crossing, figures.components, figures.twin_classes});
  });
  module.def("dimacs", [](const Board& board, Keywords keywords) {
    const Options options = options_from(keywords);
    return written(
        [&](std::ostream& out) { write_attack_graph(out, board, GraphFormat::dimacs, options); });
  });
}

}  // namespace bishops::python
