#include <ostream>

#include "board/shapes.hpp"
#include "cli/invocation.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

/// The options that narrow a claim, each with the problem that it is for.
constexpr std::pair<const char*, Problem> claim_options[] = {{"--independent", Problem::dominate},
                                                             {"--total", Problem::dominate},
                                                             {"--connected", Problem::dominate},
                                                             {"--no-crossing", Problem::path},
                                                             {"--closed", Problem::path},
                                                             {"--from", Problem::path},
                                                             {"--to", Problem::path}};

Claim claim_on(const Invocation& call, const Board& board) {
  Claim claim = parse_claim(call.text("--claim").value_or(""));
  for (const auto& [option, problem] : claim_options) {
    if (call.has(option) && problem != claim.problem)
      throw_bad_input("{} is for --claim {}", option, name(problem));
  }
  claim.domination = {call.has("--independent"), call.has("--total"), call.has("--connected")};
  claim.route = {call.has("--no-crossing"), claim.route.closed || call.has("--closed"),
                 call.cell("--from", board), call.cell("--to", board)};
  return claim;
}

ExitStatus run_judge(Invocation& call) {
  if (!call.has("--claim")) throw_bad_input("--answer needs --claim, such as --claim max");
  call.forbid_together("--claim", "--grids");
  Answer answer{.board = call.board(Attacks::allowed)};
  const Claim claim = claim_on(call, answer.board);
  std::optional<std::vector<Cell>> cells = answer.board.bishops();
  if (call.has("--answer")) {
    cells = call.own_answer(answer.board, claim);
  } else if (claim.problem == Problem::path) {
    throw_bad_input("--answer is missing: the file with the path, or - for standard input");
  } else {
    answer.board = without_bishops(answer.board);
  }
  answer.cells = cells.value_or(std::vector<Cell>());
  if (claim.problem == Problem::path) {
    answer.problem = Problem::path;
    answer.route = claim.route;
  }
  const Judgement judgement = judge(answer.board, cells, claim, call.options());
  write_judgement(call.out(), answer, judgement, call.answer_format(), call.style(answer.board));
  return judgement.holds ? ExitStatus::answered : ExitStatus::rejected;
}

ExitStatus run_verify(Invocation& call) {
  if (call.has("--claim") || call.has("--answer")) return run_judge(call);
  for (const auto& [option, problem] : claim_options) {
    if (call.has(option)) throw_bad_input("{} is for --claim {}", option, name(problem));
  }
  if (call.text("--format").value_or("text") != "text")
    throw_bad_input("--format is for an answer that is judged; add --claim");
  const Answer answer = call.answer_or_board();
  const bool is_board = answer.problem == Problem::position && !answer.stated_size &&
                        answer.cells == answer.board.bishops();
  const Verdict verdict =
      is_board ? verify(answer.board, call.options()) : verify(answer, call.options());
  const bool passes = call.has("--strict") ? verdict.complete : verdict.accepted;
  call.out() << (passes ? "accepted\n" : verdict.accepted ? "unproved\n" : "rejected\n");
  for (const std::string& finding : verdict.findings) call.out() << finding << '\n';
  return passes ? ExitStatus::answered : ExitStatus::rejected;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .summary = "Check a saved answer or the bishops on a board, or judge somebody's own answer",
      .operand = "ANSWER.json|BOARD",
      .operand_help = "A JSON answer, or a board with bishops on it; - is standard input",
      .takes_board = true,
      .draws = true,
      .formats = {"text", "json", "svg", "tikz"},
      .options =
          {{"--strict", "", "Exit with status 1 unless every claim was checked"},
           {"--answer", "FILE",
            "Somebody's own answer on BOARD: a cell a line, a diagram or FEN; - is standard input"},
           {"--claim", "CLAIM", "What that answer is to be, or else the bishops of BOARD",
            claim_names()},
           {"--independent", "", "With --claim dominate: no two bishops attack each other"},
           {"--total", "", "With --claim dominate: every bishop is attacked too"},
           {"--connected", "", "With --claim dominate: attacks connect the bishops"},
           {"--no-crossing", "", "With --claim path or tour: one-cell moves that never cross"},
           {"--closed", "", "With --claim path: the same as --claim tour"},
           {"--from", "CELL", "With --claim path or tour: it starts here"},
           {"--to", "CELL", "With --claim path or tour: it ends here"}},
      .examples = {{"verify answer.json", "exit status 0 if it holds, or 1 and the fault"},
                   {"verify answer.json --strict",
                    "a \"least\" or an \"impossible\" needs its proof too"},
                   {"verify 3 --bishops-at a2 b2 c2",
                    "do they attack each other, can one be added, do they dominate?"},
                   {"verify 3 --bishops-at a2 b2 c2 --claim dominate",
                    "are they the fewest that do?"},
                   {"verify 9 --walls-at e5 --answer answer.json --claim dominate",
                    "judge a pupil's or a contestant's file"}},
      .run = run_verify};
}

}  // namespace bishops::cli
