#include <fmt/ranges.h>

#include <ostream>
#include <span>

#include "cli/batch.hpp"
#include "formats/read/text.hpp"
#include "formats/terminal/diagram.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

void print_distance(Invocation& call, const std::optional<std::uint64_t>& moves) {
  call.out() << (moves ? std::to_string(*moves) : "impossible") << '\n';
}

/// Such as r1,c1,r2,c2, which a batch would otherwise take for the names of cells.
bool is_numbered_heading(const BatchLine& line) {
  std::string initials;
  for (const std::string_view word : line.words) initials += to_lower(word.substr(0, 1));
  return initials.ends_with("rcrc");
}

/// A line of a batch. It begins with the board's sides, unless the command line has a board.
struct RouteCase {
  RouteCase(const Invocation& call, const BatchLine& line, const std::optional<Board>& given) {
    std::vector<std::string_view> words;
    for (const std::string_view field : line.words)
      std::ranges::copy(split_words(field, ",()[]"), std::back_inserter(words));
    const bool has_names = !words.empty() && is_letter(words.back().front());
    const std::size_t per_cell = has_names ? 1 : given ? given->dimension() : 2;
    const auto sides = std::ssize(words) - static_cast<std::ptrdiff_t>(2 * per_cell);
    if (given ? sides != 0 : sides != 1 && sides != 2) {
      throw_bad_input("expected {}two cells, such as 1 1 4 4 or a1 d4, but found {} words",
                      given ? "" : "BOARD on the command line, or else N or R C here, and then ",
                      words.size());
    }
    board = given ? *given
                  : call.with_board_options(Board::rectangle(Integer::parse(words[0]),
                                                             Integer::parse(words[sides - 1])));
    const auto cell = [&](std::size_t first) {
      const std::span<const std::string_view> own =
          std::span(words).subspan(sides + first, per_cell);
      const std::vector<Cell> cells = parse_cells(fmt::format("{}", fmt::join(own, ",")), board,
                                                  {.zero_based = call.has("--zero-based")});
      if (cells.size() != 1) throw_bad_input("write both cells as numbers, or both by their names");
      return cells[0];
    };
    from = cell(0);
    to = cell(per_cell);
  }

  Board board = Board::square(0);
  Cell from;
  Cell to;
};

ExitStatus run_route_batch(Invocation& call) {
  for (const char* option : {"--from", "--to"}) call.forbid_together("--batch", option);
  if (call.format() != "text" && call.format() != "value") {
    throw_bad_input("--batch prints one number a line; leave out --format");
  }
  if (call.has_operand() && call.operand() == "-") {
    throw_bad_input("--batch reads its questions from standard input; put the board in a file");
  }
  const std::optional<Board> board =
      call.has_operand() ? std::optional(call.board(Attacks::allowed)) : std::nullopt;
  std::optional<Router> router;
  if (board) router.emplace(*board, call.options());
  std::optional<Integer> announced;
  std::uint64_t answered = 0;
  const auto is_count = [](const BatchLine& line) {
    return line.words.size() == 1 && plain_number(line.words[0]);
  };
  const auto check = [&](const BatchLine& line) {
    if (!is_count(line) && !is_numbered_heading(line))
      static_cast<void>(RouteCase(call, line, board));
    return true;
  };
  const auto answer = [&](const BatchLine& line) {
    if (is_numbered_heading(line)) return call.note("skipped a heading");
    if (is_count(line)) {
      if (announced || answered != 0)
        throw_bad_input("only the first line may hold the number of cases");
      announced = Integer::parse(line.words[0]);
      return;
    }
    const RouteCase asked(call, line, board);
    print_distance(call, router ? router->distance(asked.from, asked.to)
                                : distance(asked.board, asked.from, asked.to, call.options()));
    ++answered;
  };
  run_batch(call,
            {.columns = {.description = "two cells, each with its row first", .count = 4},
             .check = check,
             .answer = answer},
            "-");
  if (announced && *announced != answered) {
    throw_bad_input("the first line gives the number of cases as {}, but the input has {}",
                    describe_number(*announced), answered);
  }
  return ExitStatus::answered;
}

Cell start_on(const Invocation& call, const Board& board) {
  if (const std::optional<Cell> from = call.cell("--from", board)) return *from;
  if (board.bishops().size() == 1) return board.bishops().front();
  throw_bad_input("--from is missing, as in: bishops route 8 --from a1 --to b8");
}

ExitStatus run_route(Invocation& call) {
  if (call.has("--batch")) return run_route_batch(call);
  const Board board = call.board(Attacks::allowed);
  const Cell from = start_on(call, board);
  const std::optional<Cell> to = call.cell("--to", board);
  Format format = call.answer_format();
  if (format != Format::text) figure::require_drawable(board, format);
  if (!to) {
    if (format == Format::value)
      throw_bad_input("--format value prints one distance, and needs --to");
    if (format == Format::text && !figure::diagram_fits(board)) format = Format::cells;
    write_map(call.out(), distance_map(board, from, call.options()), format, call.style(board));
    return ExitStatus::answered;
  }
  Router router(board, call.options());
  const std::optional<std::uint64_t> moves = router.distance(from, *to);
  constexpr std::uint64_t most_moves_on_a_line = 100'000;
  const bool is_long = format == Format::text && moves > most_moves_on_a_line;
  if (is_long) call.note("the route is too long for a line; --format cells lists it");
  if (format == Format::value || is_long) {
    print_distance(call, moves);
  } else {
    write_route(call.out(), router.route(from, *to), format, call.style(board));
  }
  return ExitStatus::answered;
}

}  // namespace

Command route_command() {
  return {
      .name = "route",
      .summary = "Find the fewest moves from one cell to another, or to every cell",
      .operand = "BOARD",
      .operand_help = "The board",
      .takes_board = true,
      .draws = true,
      .formats = {"text", "value", "cells", "json", "svg", "tikz"},
      .options = {{"--from", "CELL",
                   "Start on this cell; by default that of the board's one bishop"},
                  {"--to", "CELL", "End on this cell. Without it, map the distance to every cell"},
                  {"--batch", "",
                   "Read two cells a line from standard input, and print each distance. Without "
                   "BOARD, a line starts with N or R C"}},
      .examples = {{"route 8 --from a1 --to h2", "two moves, and where the bishop turns"},
                   {"route 8 --walls-at d4 f4 --from a1", "the distance to every cell"},
                   {"route 3x1e18 --from 1,1 --to 1,999999999999999999 --format value",
                    "the number alone"}},
      .run = run_route};
}

}  // namespace bishops::cli
