// Attacks, routes and maps.
#include "bindings.hpp"
#include "exclusive.hpp"

namespace bishops::python {
namespace {

void bind_attacks(nb::module_& module) {
  module.def("attacks", [](const Board& board, Keywords keywords) {
    const AttackCounts counts = run(keywords, attacks, board);
    return to_python({counts.pairs, counts.occupied, counts.attacked, counts.safe});
  });
  module.def("attacking_pairs", [](const Board& board, Keywords keywords) {
    nb::list pairs;
    for (const auto& [one, other] : run(keywords, attacking_pairs, board)) {
      pairs.append(nb::make_tuple(to_python(one, board), to_python(other, board)));
    }
    return pairs;
  });
  module.def("empty_cells", [](const Board& board, bool attacked, Keywords keywords) {
    return to_python(run(keywords, attacked ? attacked_cells : safe_cells, board), board);
  });
  module.def("attack_map", [](const Board& board, Keywords keywords) {
    return run(keywords, attack_map, board);
  });
}

void bind_routes(nb::module_& module) {
  nb::class_<Route>(module, "Route")
      .def("cells", [](const Route& self) { return to_python(self.cells, self.board); })
      .def("write", [](const Route& self, Text format, Keywords keywords) {
        const Style style = style_from(keywords, self.board);
        return written(
            [&](std::ostream& out) { write_route(out, self, parse_format(format), style); });
      });
  using Routes = Exclusive<Router>;
  nb::class_<Routes>(module, "Router")
      .def("route",
           [](Routes& self, const Board& board, nb::handle from, nb::handle to) {
             const std::pair ends{cell_from(from, board), cell_from(to, board)};
             return self.use([&](Router& router) { return router.route(ends.first, ends.second); },
                             [](Route route) { return route; });
           })
      .def("distance", [](Routes& self, const Board& board, nb::handle from, nb::handle to) {
        const std::pair ends{cell_from(from, board), cell_from(to, board)};
        return self.use([&](Router& router) { return router.distance(ends.first, ends.second); },
                        [](auto moves) { return moves; });
      });
  module.def("router", [](const Board& board, Keywords keywords) {
    return Routes(Router(board, options_from(keywords)));
  });
  module.def("distance_map", [](const Board& board, nb::handle from, Keywords keywords) {
    return run(keywords, distance_map, board, cell_from(from, board));
  });
}

}  // namespace

void bind_moves(nb::module_& module) {
  nb::class_<CellMap>(module, "CellMap")
      .def("cells", [](const CellMap& self) { return to_python(self.cells, self.board); })
      .def("values", [](const CellMap& self) { return self.values; })
      .def("write", [](const CellMap& self, Text format, Keywords keywords) {
        const Style style = style_from(keywords, self.board);
        return written(
            [&](std::ostream& out) { write_map(out, self, parse_format(format), style); });
      });
  bind_attacks(module);
  bind_routes(module);
}

}  // namespace bishops::python
