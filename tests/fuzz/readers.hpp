// The property that both the fuzzer and the seeded test hold the readers to.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string_view>

#include "bishops/formats.hpp"
#include "formats/read/batch.hpp"
#include "formats/read/text.hpp"

namespace bishops::test {

inline Board last_board_of_batch(std::string_view lines) {
  BatchReader reader({"N or R C", {"rows"}, {"columns"}, 2, true});
  std::vector<std::string_view> sides;
  while (!lines.empty()) {
    const auto fields = reader.read(take_line(lines), [](std::string_view /*remark*/) {});
    if (!fields.empty()) sides = fields;
  }
  reader.finish();
  if (sides.empty()) throw Error(Error::Cause::bad_input, "no question");
  return Board::rectangle(Integer::parse(sides.front()), Integer::parse(sides.back()));
}

/// Each reader must throw Error or give a board that JSON carries whole. Returns how many gave one.
inline int try_every_reader(std::string_view bytes) {
  int accepted = 0;
  const auto attempt = [&](auto read) {
    Answer answer;
    try {
      answer.board = read();
    } catch (const Error&) {
      return;
    }
    std::ostringstream json;
    write_answer(json, answer, Format::json);
    if (parse_answer(json.str()).board != answer.board) throw std::logic_error("the board changed");
    ++accepted;
  };
  attempt([&] { return parse_board(bytes); });
  attempt([&] { return parse_grid(bytes); });
  attempt([&] { return parse_grid(bytes, {.free = "0 ", .walls = "1é"}); });
  const auto ignore = [](std::string_view /*remark*/) {};
  for (const auto header : {std::optional<bool>(), {true}, {false}}) {
    const Reading reading{.header = header, .zero_based = header == true, .remark = ignore};
    const GridSymbols digits{.free = "0", .walls = "1"};
    attempt([&] { return parse_grid(bytes, {.free = " "}, Attacks::allowed, reading); });
    attempt([&] { return parse_grids(bytes, {}, Attacks::refused, reading).back(); });
    attempt([&] { return parse_grids(bytes, digits, Attacks::allowed, reading).back(); });
    attempt([&] {
      return Board::square(30).with_holes(parse_cell_list(bytes, Board::square(30), reading));
    });
  }
  for (const Problem problem : {Problem::max, Problem::path}) {
    attempt([&] {
      const Board board = Board::square(3);
      const auto cells = parse_own_answer(bytes, board, {problem});
      return judge(board.with_color(Color::black), cells, {problem}) ? board : Board::square(0);
    });
  }
  attempt([&] { return last_board_of_batch(bytes); });
  attempt([&] { return parse_answer(bytes).board; });
  attempt([&] { return Board::square(30).with_walls(parse_cells(bytes, Board::square(30))); });
  return accepted;
}

}  // namespace bishops::test
