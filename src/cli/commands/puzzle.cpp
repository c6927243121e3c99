#include <algorithm>
#include <ostream>

#include "cli/board_output.hpp"
#include "cli/seed_option.hpp"
#include "formats/read/text.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

PuzzleQuery puzzle_query(const Invocation& call) {
  PuzzleQuery query{parse_goal(call.text("--goal").value_or("max"))};
  if (const auto level = call.text("--difficulty")) query.difficulty = parse_difficulty(*level);
  const std::optional<std::string> marks = call.text("--add");
  if (!marks) return query;
  query.holes = query.walls = query.bishops = false;
  for (const std::string_view mark : split_words(*marks, ",")) {
    if (mark != "holes" && mark != "walls" && mark != "bishops" && mark != "rooks") {
      throw_bad_input("--add has {}; it takes some of holes,walls,bishops", quote(mark));
    }
    (mark == "holes" ? query.holes : mark == "walls" ? query.walls : query.bishops) = true;
  }
  return query;
}

/// The black cells, if the board has white ones apart from them.
std::optional<Board> black_part(const Board& board) try {
  const Board black = board.with_color(Color::black);
  const bool is_part = black.cell_count() != 0 && black.cell_count() != board.cell_count();
  return is_part ? std::optional(black) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

Board puzzle_board(const Invocation& call, Goal goal) {
  Board board = call.board(goal == Goal::max ? Attacks::refused : Attacks::allowed);
  const std::optional<Board> black = goal == Goal::tour ? black_part(board) : std::nullopt;
  if (!black) return board;
  call.note(
      "a bishop keeps its colour, so the tour is on the black cells; --color white takes the "
      "others");
  return *black;
}

ExitStatus run_puzzle(Invocation& call) {
  const PuzzleQuery query = puzzle_query(call);
  const std::optional<std::uint64_t> several = call.number_in("--puzzles", 1, 1000);
  const Seed seed(call);
  const Board board = puzzle_board(call, query.goal);
  const bool solved = call.has("--solution");
  const Format format = solved ? call.answer_format() : format_for_boards(call, board);
  const Style style = call.style(board);
  const std::vector<Puzzle> made =
      puzzles(board, query, seed.value(), several.value_or(1), call.options());
  seed.note_if_new();
  for (const Puzzle& puzzle : made) {
    if (puzzle.decoys) call.note(fmt::format("decoys: {}", puzzle.decoys->to_string()));
  }
  if (several && (format == Format::svg || format == Format::tikz || format == Format::html)) {
    write_puzzle_sheet(call.out(), made, format, style, solved);
    return ExitStatus::answered;
  }
  for (std::size_t i = 0; i < made.size(); ++i) {
    if (solved) {
      write_answer(call.out(), made[i].solution, format, style);
    } else if (several && format == Format::text) {
      print_numbered_grid(call, made[i].board(), i, made.size());
    } else {
      write_puzzle(call.out(), made[i], format, style);
    }
  }
  return ExitStatus::answered;
}

}  // namespace

Command puzzle_command() {
  return {
      .name = "puzzle",
      .summary = "Add holes, walls and bishops until a task has exactly one solution",
      .operand = "BOARD",
      .operand_help = "The board to start from",
      .takes_board = true,
      .draws = true,
      .formats = {"text", "json", "fen", "svg", "tikz", "html"},
      .options = {{"--goal",
                   "GOAL",
                   "The most non-attacking bishops, the fewest that dominate, or a tour",
                   {"max", "dominate", "tour"}},
                  {"--seed", "S", "The same seed gives the same puzzles; by default a new one"},
                  {"--difficulty",
                   "LEVEL",
                   "Of nine puzzles, take the one with the fewest, the median or the most decoys",
                   {"easy", "medium", "hard"}},
                  {"--add", "MARKS", "What may be added; by default holes,walls,bishops"},
                  {"--puzzles", "N",
                   "Make N. As html or tikz they are a sheet to print, with pages of answers"},
                  {"--solution", "", "Print the solutions instead"}},
      .examples = {{"puzzle 6 --goal max --seed 1",
                    "a grid file, on which count - -k max prints 1"},
                   {"puzzle 6 --goal max --seed 1 --solution", "its solution"},
                   {"puzzle 6 --goal tour --color black -o play.html",
                    "a puzzle to play in a browser"},
                   {"puzzle 4 --goal dominate --puzzles 2 --difficulty hard -o sheet.tex",
                    "a sheet for a class"}},
      .run = run_puzzle};
}

}  // namespace bishops::cli
