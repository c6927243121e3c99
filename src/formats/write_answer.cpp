// Chooses the writer for a format.
#include <ostream>

#include "bishops/formats.hpp"
#include "formats/fen.hpp"
#include "formats/figure/figure.hpp"
#include "formats/json.hpp"
#include "formats/page/page.hpp"
#include "formats/terminal/diagram.hpp"
#include "formats/text_buffer.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

Answer with_stored_cells(const AnswerStream& stream) {
  Answer answer = stream.head;
  answer.cells.clear();
  if (answer.has_cells())
    stream.for_each_cell([&](const Cell& cell) { answer.cells.push_back(cell); });
  return answer;
}

/// The size, in words that never pass an unproved one off as the least.
std::string size_line(const AnswerStream& answer) {
  const Answer& head = answer.head;
  if (!head.has_cells()) return name(head.status);
  if (head.status == Status::solved) return std::to_string(answer.size);
  return fmt::format("{} (not proved least; at least {})", answer.size,
                     head.lower_bound.value_or(0));
}

void write_cell_lines(std::ostream& out, const AnswerStream& answer) {
  TextBuffer text(out);
  const int dimension = answer.head.board.dimension();
  answer.for_each_cell([&](const Cell& cell) {
    text.write_cell(cell, dimension, ' ');
    text << '\n';
  });
  text.flush();
}

void write_text(std::ostream& out, const AnswerStream& answer, const Style& style) {
  out << size_line(answer) << '\n';
  if (!answer.head.has_cells()) out << answer.head.reason << '\n';
  if (answer.head.has_cells() && figure::diagram_fits(answer.head.board)) {
    figure::write_diagram_if_it_fits(out, with_stored_cells(answer), style);
  }
}

void write_picture(std::ostream& out, const AnswerStream& stream, Format format,
                   const Style& style) {
  figure::require_drawable(stream.head.board, format);  // before the cells are stored
  const Answer answer = with_stored_cells(stream);
  if (format == Format::html) return figure::write_page(out, answer, style);
  figure::write_drawing(out, figure::draw_figure({answer, style, format}), format, style);
}

}  // namespace

void write_answer(std::ostream& out, const AnswerStream& answer, Format format,
                  const Style& style) try {
  const Answer& head = answer.head;
  if (!head.has_cells() && (format == Format::cells || format == Format::fen))
    format = Format::value;
  switch (format) {
    case Format::value:
      out << (head.problem == Problem::path && head.has_cells() ? "possible" : size_line(answer))
          << '\n';
      return;
    case Format::cells:
      return write_cell_lines(out, answer);
    case Format::json:
      return write_json(out, answer);
    case Format::fen:
      to_fen(head.board, {});  // refuses a board that is too large before its cells are stored
      out << to_fen(head.board, with_stored_cells(answer).cells) << '\n';
      return;
    case Format::text:
      return write_text(out, answer, style);
    case Format::svg:
    case Format::tikz:
    case Format::html:
      return write_picture(out, answer, format, style);
  }
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_answer(std::ostream& out, const Answer& answer, Format format, const Style& style) try {
  const auto for_each_cell = [&](const CellSink& sink) {
    for (const Cell& cell : answer.cells) sink(cell);
  };
  write_answer(out, {answer, answer.cells.size(), for_each_cell}, format, style);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
