// Judging, puzzles and random boards.
#include "bindings.hpp"

namespace bishops::python {
namespace {

nb::tuple judgement_on(const Board& board, nb::handle answer, Text claimed, Keywords query,
                       Keywords keywords) {
  Claim claim = parse_claim(claimed);
  const bool is_tour = claim.route.closed;
  claim.domination = dominate_query_from(query);
  claim.route = path_query_from(board, query);
  claim.route.closed = claim.route.closed || is_tour;
  const auto cells = answer.is_none() ? std::nullopt : std::optional(cells_from(answer, board));
  const Judgement judgement = run(keywords, judge, board, cells, claim);
  return nb::make_tuple(judgement.holds, judgement.findings, to_python(judgement.culprits, board),
                        judgement.better);
}

std::vector<Puzzle> puzzles_on(const Board& board, Keywords query, nb::handle seed,
                               nb::handle count, Keywords keywords) {
  PuzzleQuery asked{.goal = parse_goal(nb::str(query["goal"]).c_str()),
                    .holes = nb::cast<bool>(query["holes"]),
                    .walls = nb::cast<bool>(query["walls"]),
                    .bishops = nb::cast<bool>(query["bishops"])};
  if (!query["difficulty"].is_none())
    asked.difficulty = parse_difficulty(nb::str(query["difficulty"]).c_str());
  return run(keywords, puzzles, board, asked, seed_from(seed), word_from(count, "count"));
}

}  // namespace

void bind_puzzles(nb::module_& module) {
  nb::class_<Puzzle>(module, "Puzzle")
      .def("goal", [](const Puzzle& self) { return name(self.goal); })
      .def("solution", [](const Puzzle& self) { return self.solution; })
      .def("decoys",
           [](const Puzzle& self) { return self.decoys ? to_python(*self.decoys) : nb::none(); })
      .def("write", [](const Puzzle& self, Text format, Keywords keywords) {
        const Style style = style_from(keywords, self.board());
        return written(
            [&](std::ostream& out) { write_puzzle(out, self, parse_format(format), style); });
      });
  module.def("judge", judgement_on, nb::arg(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg());
  module.def("puzzles", puzzles_on);
  module.def("puzzle_sheet", [](const std::vector<Puzzle>& puzzles, Text format, bool only_answers,
                                Keywords keywords) {
    const Style style =
        style_from(keywords, puzzles.empty() ? Board::square(0) : puzzles[0].board());
    return written([&](std::ostream& out) {
      write_puzzle_sheet(out, puzzles, parse_format(format), style, only_answers);
    });
  });
  module.def("random_board", [](const Board& board, double holes, double walls, nb::handle seed,
                                Keywords keywords) {
    return run(keywords, random_board, board, MarkShares{holes, walls}, seed_from(seed));
  });
  module.def("grid", [](const Board& board) {
    return written([&](std::ostream& out) { write_grid(out, board); });
  });
}

}  // namespace bishops::python
