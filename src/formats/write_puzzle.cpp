// Grid files, puzzles and judgements in each format.
#include <algorithm>
#include <ostream>

#include "bishops/formats.hpp"
#include "board/contour.hpp"
#include "board/diagonal_graph.hpp"
#include "board/piece.hpp"
#include "formats/figure/figure.hpp"
#include "formats/figure/puzzle_sheet.hpp"
#include "formats/json.hpp"
#include "formats/page/page.hpp"
#include "formats/placement_lines.hpp"
#include "formats/terminal/diagram.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

/// It is a position, so that it reads back as a board.
void write_puzzle_json(std::ostream& out, const Puzzle& puzzle) {
  TextBuffer text(out);
  text << json_opening("position", puzzle.board()) << R"(,"goal":")" << name(puzzle.goal) << '"';
  if (puzzle.decoys) text << R"(,"decoys":")" << puzzle.decoys->to_string() << '"';
  write_json_list(text, "cells", puzzle.board().bishops(), puzzle.board());
  (text << "}\n").flush();
}

void write_judgement_json(std::ostream& out, const Board& board, const Judgement& judgement) {
  TextBuffer text(out);
  text << json_opening("judgement", board) << R"(,"holds":)" << (judgement.holds ? "true" : "false")
       << R"(,"findings":[)";
  for (const std::string& finding : judgement.findings) {
    text << (&finding == judgement.findings.data() ? "" : ",") << json_string(finding);
  }
  write_json_list(text << ']', "culprits", judgement.culprits, board);
  if (judgement.better) write_json_list(text, "better", judgement.better->cells, board);
  (text << "}\n").flush();
}

}  // namespace

void write_grid(std::ostream& out, const Board& board) try {
  if (!suits_a_grid_file(board)) {
    throw_bad_input("a grid file holds a rectangle, not {}; use the format json", board.name());
  }
  const Surface surface(board);
  if (surface.area() > max_stored_cells)
    throw_size_limit("a grid file has at most {} cells", max_stored_cells);
  TextBuffer text(out);
  // By Content. A hole stands for the other colour, which leaves the diagonals as they are.
  const std::string symbols = fmt::format(".{}o#o^", letter_of(board.piece()));
  surface.for_each_position([&](const Cell& cell) {
    text << symbols[static_cast<std::size_t>(board.at(cell))];
    if (cell.y == surface.columns()) text << '\n';
  });
  text.flush();
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_puzzle(std::ostream& out, const Puzzle& puzzle, Format format, const Style& style) try {
  const Answer position{.board = puzzle.board(), .cells = puzzle.board().bishops()};
  switch (format) {
    case Format::text:
      return write_grid(out, puzzle.board());
    case Format::json:
      return write_puzzle_json(out, puzzle);
    case Format::fen:
      return write_answer(out, position, format);
    case Format::html:
      return figure::write_puzzle_page(out, puzzle, style);
    case Format::value:
    case Format::cells:
      throw_bad_input("a puzzle cannot be written as {}", name(format));
    case Format::svg:
    case Format::tikz:
      break;
  }
  figure::Subject subject(position, style, format);
  subject.is_puzzle = true;
  subject.note = figure::task_of(puzzle);
  figure::write_drawing(out, figure::draw_figure(subject), format, style);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_puzzle_sheet(std::ostream& out, const std::vector<Puzzle>& puzzles, Format format,
                        const Style& style, bool only_answers) try {
  if (format != Format::svg && format != Format::tikz && format != Format::html) {
    throw_bad_input("a sheet of puzzles can be written only as svg, tikz or html");
  }
  const auto has_first_goal = [&](const Puzzle& puzzle) { return puzzle.goal == puzzles[0].goal; };
  if (puzzles.empty() || !std::ranges::all_of(puzzles, has_first_goal)) {
    throw_bad_input("a sheet needs one or more puzzles, all with the same goal");
  }
  if (style.move != 0 || style.each_move)
    throw_bad_input("a sheet shows whole answers; leave out --move");
  figure::write_puzzle_sheet(out, puzzles, format, style, only_answers);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_judgement(std::ostream& out, const Answer& answer, const Judgement& judgement,
                     Format format, const Style& style) try {
  if (format == Format::json) return write_judgement_json(out, answer.board, judgement);
  Answer shown = judgement.better.value_or(answer);
  std::erase_if(shown.cells, [&](const Cell& cell) { return !shown.board.has(cell); });
  Style marked = style;
  std::ranges::copy(judgement.culprits, std::back_inserter(marked.highlight));
  if (format == Format::text) {
    out << (judgement.holds ? "accepted\n" : "rejected\n");
    for (const std::string& finding : judgement.findings) out << finding << '\n';
    if (judgement.better) PlacementLines(out, shown.board, Format::cells).write(shown.cells);
    if (!judgement.holds) figure::write_diagram_if_it_fits(out, shown, marked);
    return;
  }
  figure::Subject subject(shown, marked, format);
  subject.note = judgement.holds ? "Accepted." : "Rejected.";
  for (const std::string& finding : judgement.findings) subject.note += ' ' + finding;
  figure::write_drawing(out, figure::draw_figure(subject), format, style);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
