#include "formats/page/page.hpp"

#include <map>
#include <ostream>

#include "board/piece.hpp"
#include "formats/figure/figure.hpp"
#include "formats/figure/svg.hpp"
#include "formats/figure/symbols.hpp"
#include "formats/figure/user_text.hpp"
#include "formats/page/page_data.hpp"
#include "formats/written_text.hpp"
#include "page_sources.hpp"

namespace bishops::figure {
namespace {

/// The bishops of a drawn board are the position to explore, so they must be free to move.
Answer with_movable_bishops(const Answer& answer) {
  const Board& board = answer.board;
  if (answer.problem != Problem::position || board.bishops().empty() ||
      answer.cells != board.bishops()) {
    return answer;
  }
  return {.board = without_bishops(board), .cells = answer.cells};
}

/// The title is the page's heading. The description has no count, since that will change.
std::string figure_for_page(const Subject& subject) {
  Drawing drawing = draw_figure(subject);
  if (subject.style.title.empty()) drawing.description = board_in_words(subject.answer.board);
  std::erase_if(drawing.layers, [](const Layer& layer) { return layer.name == "title"; });
  const Board& board = subject.answer.board;
  for (const Symbol& symbol :
       {piece_symbol(board, false), piece_symbol(board, true), hole_symbol, wall_symbol(board)})
    define(drawing, symbol);
  apply_style(drawing, subject.style);
  return written_text([&](std::ostream& svg) { write_inline_svg(svg, drawing); });
}

/// In one pass, so that braces in a value are never taken for a slot.
void write_filled(std::ostream& out, std::string_view text,
                  const std::map<std::string_view, std::string>& values) {
  for (std::size_t open = text.find("{{"); open != text.npos; open = text.find("{{")) {
    const std::size_t close = text.find("}}", open);
    out << text.substr(0, open) << values.at(text.substr(open + 2, close - open - 2));
    text.remove_prefix(close + 2);
  }
  out << text;
}

void write_explorer(std::ostream& out, const Subject& subject, const Puzzle* puzzle) {
  const std::string& given = subject.style.title;
  const Piece piece = subject.answer.board.piece();
  const std::string title =
      given.empty() ? worded_for(piece, "Bishops on the ") + board_in_words(subject.answer.board)
                    : given;
  write_filled(out, page_template,
               {{"title", xml_text(title)},
                {"piece", name(piece)},
                {"Piece", worded_for(piece, "Bishop")},
                {"letter", {letter_of(piece)}},
                {"line", worded_for(piece, "diagonal")},
                {"Line", worded_for(piece, "Diagonal")},
                {"style", std::string(page_style)},
                {"figure", figure_for_page(subject)},
                {"data", page_data(subject, puzzle)},
                {"script", std::string(page_script)}});
}

}  // namespace

void write_page(std::ostream& out, const Answer& answer, const Style& style) {
  require_drawable(answer.board, Format::html);
  write_explorer(out, {with_movable_bishops(answer), style, Format::html}, nullptr);
}

void write_puzzle_page(std::ostream& out, const Puzzle& puzzle, const Style& style) {
  const Answer position{.board = puzzle.board(), .cells = puzzle.board().bishops()};
  Subject subject(position, style, Format::html);
  subject.is_puzzle = true;
  write_explorer(out, subject, &puzzle);
}

}  // namespace bishops::figure
