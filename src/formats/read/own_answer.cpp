// Somebody's own answer, in whichever form they wrote it.
#include <algorithm>
#include <map>

#include "board/piece.hpp"
#include "board/surface.hpp"
#include "formats/read/batch.hpp"
#include "formats/read/cell_list.hpp"
#include "formats/read/fields.hpp"
#include "formats/read/source.hpp"
#include "formats/read/text.hpp"
#include "formats/terminal/diagram.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

/// Holds back a reader's remarks until it is known which reader was right.
struct Attempt {
  template <typename Read>
  Attempt(Reading reading, Read read) {
    reading.remark = [&](std::string_view remark) { remarks.emplace_back(remark); };
    try {
      cells = read(reading);
    } catch (const Error& error) {
      if (error.cause() != Error::Cause::bad_input) throw;
      refusal = error.what();
    }
  }

  std::vector<Cell> take(const Reading& reading) {
    if (!refusal.empty()) throw Error(Error::Cause::bad_input, refusal);
    if (reading.remark) std::ranges::for_each(remarks, reading.remark);
    return std::move(cells);
  }

  std::vector<Cell> cells;
  std::vector<std::string> remarks;
  std::string refusal;
};

bool looks_like_diagram(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (is_comment(line)) continue;
    const std::vector<std::string_view> words = split_words(line, ",");
    const bool is_fen = line.find('/') != line.npos && line.find(',') == line.npos;
    const auto is_symbol = [](std::string_view word) {
      return word == "." || word == "B" || word == "R";
    };
    if (is_row_of_a_grid(line) || is_fen || std::ranges::any_of(words, is_symbol)) return true;
  }
  return false;
}

/// A diagram may leave the board's marks out, but must not add any.
std::vector<Cell> bishops_in(const Board& diagram, const Board& board) {
  if (diagram.sides() != board.sides()) {
    throw_bad_input("the diagram is {}, but the board is {}", diagram.name(), board.name());
  }
  for (const auto* marks : {&diagram.holes(), &diagram.walls(), &diagram.absent()}) {
    for (const Cell& cell : *marks) {
      if (!board.has(cell)) continue;
      throw_bad_input("in the diagram {} {}, but not on the board", board.name(cell),
                      why_unusable(diagram.at(cell)));
    }
  }
  return diagram.bishops();
}

/// The rows of a diagram whose numbers give the order of the visits, without its labels. The number
/// of the cells may stand above it.
std::vector<std::vector<std::string_view>> numbered_rows(std::string_view text,
                                                         const Board& board) {
  std::vector<std::vector<std::string_view>> rows;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    std::vector<std::string_view> words = split_words(line, ",;|\"[]");
    if (!words.empty() && !is_table_markup(line)) rows.push_back(std::move(words));
  }
  const auto is_file = [](const std::vector<std::string_view>& row) {
    return to_lower(row[0]) == "a";
  };
  std::erase_if(rows, is_file);
  if (board.sides()[0] < rows.size() && rows[0].size() == 1) rows.erase(rows.begin());
  if (board.sides()[0] != rows.size()) {
    throw_bad_input("the diagram has {} rows, but the board has {}", rows.size(),
                    describe_number(board.sides()[0]));
  }
  bool has_ranks = true;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    has_ranks = has_ranks && board.sides()[1] == rows[row].size() - 1 &&
                rows[row][0] == std::to_string(rows.size() - row);
  }
  for (std::vector<std::string_view>& row : rows) {
    if (has_ranks) row.erase(row.begin());
  }
  return rows;
}

std::vector<Cell> path_in(std::string_view text, const Board& board, Source& source) {
  const std::vector<std::vector<std::string_view>> rows = numbered_rows(text, board);
  std::map<std::int64_t, Cell> visits;
  for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
    if (board.sides()[1] != rows[row].size()) {
      source.refuse(rows[row][0].data(), "the row has {} cells, but the board's have {}",
                    rows[row].size(), describe_number(board.sides()[1]));
    }
    for (std::int64_t column = 0; column < std::ssize(rows[row]); ++column) {
      const std::string_view word = rows[row][column];
      if (word.size() == 1 && word.find_first_of(".o#-^") == 0) continue;
      const std::optional<std::int64_t> number = plain_number(word);
      if (!number)
        source.refuse(word.data(), "{} is neither the number of a visit nor . o or #", quote(word));
      if (!visits.emplace(*number, Cell{row + 1, column + 1}).second)
        source.refuse(word.data(), "the number {} is there twice", *number);
    }
  }
  std::vector<Cell> cells;
  for (std::int64_t expected = visits.contains(0) ? 0 : 1; const auto& [number, cell] : visits) {
    if (number != expected++) throw_bad_input("the diagram lacks the number {}", expected - 1);
    cells.push_back(cell);
  }
  return cells;
}

std::optional<std::vector<Cell>> cells_of_json(std::string_view bytes, const Board& board) {
  Answer answer = parse_answer(bytes);
  if (answer.board.name() != board.name()) {
    throw_bad_input("the answer is for {}, but the board is {}", answer.board.name(), board.name());
  }
  if (answer.board.piece() != board.piece()) {
    throw_bad_input("the answer is for {}s, but the board is for {}s", name(answer.board.piece()),
                    name(board.piece()));
  }
  if (answer.status == Status::unknown)
    throw_bad_input("the answer is \"unknown\", which cannot be judged");
  return answer.has_cells() ? std::optional(std::move(answer.cells)) : std::nullopt;
}

}  // namespace

std::optional<std::vector<Cell>> parse_own_answer(std::string_view bytes, const Board& board,
                                                  const Claim& claim, const GridSymbols& symbols,
                                                  const Reading& reading) try {
  Source source(bytes);
  std::string_view text = source.text();
  const std::string_view bare = trimmed(text);
  if (bare.starts_with('{') && bare.find("\"problem\"") != bare.npos)
    return cells_of_json(bytes, board);
  if (std::string_view rest = bare; to_lower(trimmed(take_line(rest))) == "impossible")
    return std::nullopt;

  Attempt list(reading, [&](const Reading& how) {
    return read_cell_list(bytes, board, how, Outside::kept);
  });
  if (board.dimension() != 2) return list.take(reading);
  // Our own diagram may end with a line on its seams, or on the honeycomb that it stands for.
  const std::string seams = figure::lines_in_words(board);
  if (!seams.empty()) text = text.substr(0, text.rfind(seams));
  Attempt diagram(reading, [&](Reading how) {
    how.piece = board.piece();
    if (claim.problem == Problem::path) return path_in(text, board, source);
    // The FEN of one row has no slash to be known by.
    if (board.sides()[0] == 1 && split_words(bare).size() == 1 &&
        bare.find_first_of(".#o:") == bare.npos) {
      return bishops_in(parse_board_for(board.piece(), fmt::format("fen:{}", split_words(bare)[0])),
                        board);
    }
    return bishops_in(parse_grid(text, symbols, Attacks::allowed, how), board);
  });
  const bool is_list = list.refusal.empty() && !list.cells.empty();
  const bool fits_as_list =
      is_list && std::ranges::all_of(list.cells, [&](const Cell& cell) { return board.has(cell); });
  if (diagram.refusal.empty() && !fits_as_list) return diagram.take(reading);
  return (!is_list && looks_like_diagram(text) ? diagram : list).take(reading);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
