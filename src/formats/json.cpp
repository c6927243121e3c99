#include "formats/json.hpp"

#include <fmt/format.h>

#include "board/shapes.hpp"
#include "formats/read/text.hpp"
#include "formats/written_text.hpp"

namespace bishops {
namespace {

template <typename ForEachCell>
void write_json_cells(TextBuffer& out, std::string_view key, int dimension,
                      const ForEachCell& for_each_cell) {
  out << '"' << key << "\":[";
  bool first = true;
  for_each_cell([&](const Cell& cell) {
    if (!first) out << ',';
    first = false;
    write_json_cell(out, cell, dimension);
  });
  out << ']';
}

void write_flag(TextBuffer& out, std::string_view key, bool value) {
  out << ",\"" << key << "\":" << (value ? "true" : "false");
}

void write_path_query(TextBuffer& out, const PathQuery& route, int dimension) {
  write_flag(out, "no_crossing", route.no_crossing);
  write_flag(out, "closed", route.closed);
  for (const auto& [key, cell] : {std::pair("from", route.from), {"to", route.to}}) {
    if (cell) write_json_cell(out << ",\"" << key << "\":", *cell, dimension);
  }
}

void write_claims(TextBuffer& out, const Answer& answer) {
  if (answer.problem == Problem::dominate) {
    write_flag(out, "independent", answer.domination.independent);
    write_flag(out, "total", answer.domination.total);
    if (answer.domination.connected) write_flag(out, "connected", true);
  }
  if (answer.problem == Problem::path)
    write_path_query(out, answer.route, answer.board.dimension());
  out << R"(,"status":")" << name(answer.status) << '"';
  if (!answer.reason.empty()) out << ",\"reason\":" << json_string(answer.reason);
  if (answer.lower_bound) out << ",\"lower_bound\":" << *answer.lower_bound;
}

void write_certificate(TextBuffer& out, const std::vector<Diagonal>& diagonals, int dimension) {
  for (const Slope slope : {Slope::down, Slope::up}) {
    out << (slope == Slope::down ? ",\"certificate\":{" : ",");
    write_json_cells(out, slope == Slope::down ? "down" : "up", dimension, [&](const auto& sink) {
      for (const Diagonal& diagonal : diagonals) {
        if (diagonal.slope == slope) sink(diagonal.cell);
      }
    });
  }
  out << '}';
}

void write_proof(TextBuffer& out, const Proof& proof) {
  const auto write_list = [&](std::string_view key, const auto& items, const auto& write_item) {
    out << ',' << json_string(key) << ":[";
    for (const auto& item : items) {
      if (&item != items.data()) out << ',';
      write_item(item);
    }
    out << ']';
  };
  out << R"({"form":)" << json_string(proof.form);
  for (const auto& [key, number] : proof.numbers) out << ',' << json_string(key) << ':' << number;
  for (const auto& [key, list] : proof.lists) {
    write_list(key, list, [&](std::int64_t number) { out << number; });
  }
  if (!proof.parts.empty()) {
    write_list("parts", proof.parts, [&](const Proof& part) { write_proof(out, part); });
  }
  out << '}';
}

void write_board(std::ostream& text, const Board& board) {
  TextBuffer out(text);
  out << R"({"shape":")" << board.name() << '"';
  if (board.piece() != Piece::bishop) out << R"(,"piece":")" << name(board.piece()) << '"';
  if (const auto color = board.color()) out << R"(,"color":")" << name(*color) << '"';
  const auto write_marks = [&](std::string_view key, const std::vector<Cell>& cells) {
    if (!cells.empty()) write_json_list(out, key, cells, board);
  };
  write_marks("holes", board.holes());
  write_marks("walls", board.walls());
  write_marks("bishops", board.bishops());
  write_marks("absent", board.absent());
  (out << '}').flush();
}

}  // namespace

void write_json_cell(TextBuffer& out, const Cell& cell, int dimension) {
  out << '[';
  out.write_cell(cell, dimension, ',');
  out << ']';
}

void write_json_list(TextBuffer& out, std::string_view key, const std::vector<Cell>& cells,
                     const Board& board) {
  write_json_cells(out << ',', key, board.dimension(), [&](const auto& sink) {
    for (const Cell& cell : cells) sink(cell);
  });
}

std::string json_string(std::string_view text) {
  std::string result = "\"";
  for (const char character : to_utf8(characters_of(text))) {
    if (character == '"' || character == '\\') result += '\\';
    if (static_cast<unsigned char>(character) < 0x20) {
      result += fmt::format("\\u{:04x}", static_cast<int>(character));
    } else {
      result += character;
    }
  }
  return result + '"';
}

std::string json_board(const Board& board) {
  return written_text([&](std::ostream& text) { write_board(text, board); });
}

std::string json_opening(std::string_view problem, const Board& board) {
  return fmt::format(R"({{"format":{},"problem":"{}","board":{})", json_version, problem,
                     json_board(board));
}

std::string json_path_count_opening(std::string_view problem, const Board& board,
                                    const PathCountQuery& query) {
  return written_text([&](std::ostream& text) {
    TextBuffer out(text);
    write_path_query(out << json_opening(problem, board), query.route, board.dimension());
    write_flag(out, "directed", query.directed);
    out << R"(,"mod":)" << (query.mod ? json_string(std::to_string(*query.mod)) : "null");
    (out << R"(,"k":)" << json_size(query.k.value_or(board.cell_count()))).flush();
  });
}

void write_json(std::ostream& out, const AnswerStream& answer) {
  const Answer& head = answer.head;
  TextBuffer text(out);
  text << json_opening(name(head.problem), head.board);
  write_claims(text, head);
  if (head.has_cells()) {
    text << ",\"size\":" << answer.size << ',';
    write_json_cells(text, "cells", head.board.dimension(), answer.for_each_cell);
  } else {
    text << R"(,"size":null,"cells":null)";
  }
  if (head.certificate) write_certificate(text, *head.certificate, head.board.dimension());
  if (head.proof && !head.proof->form.empty()) write_proof(text << ",\"proof\":", *head.proof);
  (text << "}\n").flush();
}

}  // namespace bishops
