#include <ostream>

#include "cli/argued_answer.hpp"
#include "cli/batch.hpp"
#include "cli/path_count.hpp"
#include "cli/table_output.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

/// The contest's top-left cell is white, whatever the number of rows.
Board read_path_case(const std::vector<std::string_view>& words) {
  if (words.size() != 3) {
    throw_bad_input("a case is rows, columns and W or B, such as 5 7 B, but this line has {} {}",
                    words.size(), words.size() == 1 ? "word" : "words");
  }
  const bool white = words[2] == "W" || words[2] == "w";
  if (!white && words[2] != "B" && words[2] != "b") {
    throw_bad_input("the colour must be W or B, not {}", quote(words[2]));
  }
  const Board board = Board::rectangle(Integer::parse(words[0]), Integer::parse(words[1]));
  const Board black = board.with_color(Color::black);
  return black.has({1, 1}) == white ? black : board.with_color(Color::white);
}

/// The input of IPSC 2017 problem B: the number of cases, then a line for each. A table with a
/// heading needs no number.
std::vector<Board> read_path_cases(Invocation& call) {
  std::optional<Integer> announced;
  std::vector<Board> cases;
  const auto collect = [&](const BatchLine& line) {
    if (!announced && cases.empty() && line.words.size() == 1) {
      announced = Integer::parse(line.words[0]);
    } else if (announced || line.under_heading) {
      cases.push_back(read_path_case(line.words));
    } else {
      throw_bad_input("the first line must hold the number of cases and nothing else");
    }
  };
  run_batch(call, {.columns = {.description = "rows, columns and W or B",
                               .names_of_first = row_names,
                               .names_of_second = column_names,
                               .count = 3},
                   .check = [](const BatchLine& /*line*/) { return true; },
                   .answer = collect});
  if (!announced && cases.empty())
    throw_bad_input("the input is empty; it must start with the number of cases");
  if (announced && *announced != cases.size()) {
    throw_bad_input("the first line gives the number of cases as {}, but the input has {}",
                    describe_number(*announced), cases.size());
  }
  return cases;
}

/// The answer with no cells, which needs no limit on the sides.
AnswerStream path_status(const Board& board, const PathQuery& query, const Options& options) {
  auto [status, reason] = path_exists(board, query, options);
  return {
      {.problem = Problem::path, .board = board, .status = status, .reason = std::move(reason)}};
}

ExitStatus run_path_batch(Invocation& call, const PathQuery& query) {
  for (const auto* option :
       {"--from", "--to", "--piece", "--color", "--holes-at", "--walls-at", "--bishops-at"}) {
    call.forbid_together("--batch", option);
  }
  const Format format = call.answer_format() == Format::text ? Format::cells : call.answer_format();
  if (format != Format::cells && format != Format::value) {
    throw_bad_input("--batch prints --format cells or --format value, not {}", call.format());
  }
  const auto solve = format == Format::value ? path_status : stream_path;
  for (const Board& board : read_path_cases(call)) {
    const AnswerStream answer = solve(board, query, call.options());
    if (answer.head.status == Status::unknown) return call.print(answer.head);
    write_answer(call.out(), answer, format);
  }
  return ExitStatus::answered;
}

ExitStatus run_path(Invocation& call) {
  const PathQuery unplaced{.no_crossing = call.has("--no-crossing"),
                           .closed = call.has("--closed"),
                           .certificate = call.format() == "json" || call.has("--explain")};
  const auto route_on = [&](const Board& board, const Bindings& /*bindings*/) {
    return PathQuery{unplaced.no_crossing, unplaced.closed, call.cell("--from", board),
                     call.cell("--to", board), unplaced.certificate};
  };
  if (wants_path_count(call)) return print_path_count(call, route_on);
  if (wants_model(call)) {
    const Board board = call.board(Attacks::allowed);
    return print_model(call, board, {.problem = Problem::path, .route = route_on(board, {})});
  }
  if (call.has("--for")) {
    return print_table(call, {.function = Tabulated::path_exists, .route = route_on},
                       Attacks::allowed);
  }
  if (call.has("--batch")) return run_path_batch(call, unplaced);
  const Board board = call.board(Attacks::allowed);
  const PathQuery query = route_on(board, {});
  if (call.has("--explain")) return print_explained(call, path(board, query, call.options()));
  const Format format = call.answer_format();
  const auto solve = call.shows_cells(board) ? stream_path : path_status;
  const AnswerStream answer = solve(board, query, call.options());
  if (!answer.head.has_cells()) {
    const bool one_word =
        format == Format::value || format == Format::cells || format == Format::fen;
    if (one_word && answer.head.status == Status::impossible) call.note(answer.head.reason);
    return call.print(answer.head);
  }
  if (format == Format::text && !call.shows_cells(board)) {
    call.out() << board.cell_count() << '\n';
    call.note("a path of that many cells exists, and is too long to draw; --format cells lists it");
  } else {
    write_answer(call.out(), answer, format, call.style(board));
  }
  return ExitStatus::answered;
}

}  // namespace

Command path_command() {
  return {.name = "path",
          .summary =
              "Find a path that lands once on every cell, prove that there is none, or count them",
          .operand = "BOARD",
          .operand_help = "The board, or with --batch the file of cases",
          .takes_board = true,
          .draws = true,
          .tabulates = true,
          .formats = answer_and_model_formats(),
          .options = {{"--no-crossing", "", "Move one cell at a time, and never cross the path"},
                      {"--closed", "", "End with a move back to the first cell"},
                      {"--from", "CELL", "Start on this cell, such as 3,3 or c6"},
                      {"--to", "CELL", "End on this cell"},
                      {"--batch", "",
                       "Read the number of cases, then lines \"ROWS COLUMNS W|B\" with a white "
                       "top-left cell, as in IPSC 2017 problem B"},
                      explain_option(),
                      {"--count", "", "Print the number of paths; a path and its reverse are one"},
                      {"-k", "K", "With --count: paths on exactly K cells, instead of all"},
                      {"--total", "", "With --count: paths on any number of cells"},
                      {"--directed", "", "With --count: count both directions"},
                      {"--mod", "M", "With --count: count modulo M"},
                      {"--double-check", "", "With --count: confirm the answer by a second sweep"},
                      {"--estimate", "", "With --count: print the method, time and memory instead"},
                      {"--checkpoint", "FILE", "With --count: save the work as it goes"}},
          .examples = {{"path 8 --color black --closed", "a tour of the chessboard's dark squares"},
                       {"path 7x9 --color white --no-crossing", "a path that never touches itself"},
                       {"path 8 --color black --from a1 --to h8", "a path between two corners"},
                       {"path cube:3 --format json", "a path over the surface of a cube"},
                       {"path 10^100 --color white --no-crossing --format value",
                        "only whether there is one"},
                       {"path 5xn --color white --no-crossing --for n=1..9", "a table of the same"},
                       {"path 8 --color black --count --closed",
                        "the number of tours of the dark squares"}},
          .run = run_path};
}

}  // namespace bishops::cli
