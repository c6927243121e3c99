#include "cli/invocation.hpp"

namespace bishops::cli {
namespace {

ExitStatus run_draw(Invocation& call) {
  const Answer answer = call.answer_or_board();
  if (call.answer_format() == Format::text) {
    write_diagram(call.out(), answer, call.style(answer.board));
  } else {
    write_answer(call.out(), answer, call.answer_format(), call.style(answer.board));
  }
  return ExitStatus::answered;
}

}  // namespace

Command draw_command() {
  return {.name = "draw",
          .summary = "Draw a board or a saved answer, or make a page to explore it",
          .operand = "BOARD|ANSWER.json",
          .operand_help = "A board, with or without bishops, or a JSON answer; - is standard input",
          .takes_board = true,
          .draws = true,
          .formats = {"text", "svg", "tikz", "html", "json", "fen"},
          .examples = {{"draw cuboid:2x3x4", "its net, in the terminal"},
                       {"draw mobius:4x9 --bishops-at c2 --diagonals -o figure.svg",
                        "where one bishop reaches"},
                       {"draw cube:5 -o page.html", "place bishops by hand, in a browser"},
                       {"draw answer.json -o figure.tex", "a saved answer, for LaTeX"}},
          .run = run_draw};
}

}  // namespace bishops::cli
