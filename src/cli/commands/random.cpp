#include <ostream>

#include "cli/board_output.hpp"
#include "cli/quantities.hpp"
#include "cli/seed_option.hpp"
#include "support/errors.hpp"
#include "support/mix.hpp"

namespace bishops::cli {
namespace {

ExitStatus run_random(Invocation& call) {
  const auto share = [&](const char* option) {
    return parse_share(option, call.text(option).value_or("0"));
  };
  const MarkShares shares{share("--hole-share"), share("--wall-share")};
  if (!call.has("--hole-share") && !call.has("--wall-share")) {
    throw_bad_input("give --hole-share or --wall-share, as in: bishops random 8 --wall-share 30%");
  }
  const std::optional<std::uint64_t> several = call.number_in("--boards", 1, 1'000'000);
  const Seed seed(call);
  const Board board = call.board(Attacks::allowed);
  const Format format = format_for_boards(call, board);
  if (several > 1U && format != Format::text && format != Format::json && format != Format::fen) {
    throw_bad_input("one {} file holds one board; leave out --boards", call.format());
  }
  for (std::uint64_t i = 0; i < several.value_or(1); ++i) {
    // Files from neighbouring seeds share no board.
    const Board made = random_board(board, shares, i == 0 ? seed.value() : mix64(seed.value()) + i,
                                    call.options());
    if (format != Format::text) {
      write_answer(call.out(), {.board = made, .cells = made.bishops()}, format, call.style(made));
    } else if (several) {
      print_numbered_grid(call, made, i, *several);
    } else {
      write_grid(call.out(), made);
    }
  }
  seed.note_if_new();
  return ExitStatus::answered;
}

}  // namespace

Command random_command() {
  return {.name = "random",
          .summary = "Make a board with a given share of holes and walls",
          .operand = "BOARD",
          .operand_help = "The board to start from",
          .takes_board = true,
          .draws = true,
          .formats = {"text", "json", "fen", "svg", "tikz", "html"},
          .options = {{"--hole-share", "SHARE", "Of the free cells, such as 0.1 or 10%"},
                      {"--wall-share", "SHARE", "The same for walls"},
                      {"--seed", "S", "The same seed gives the same boards; by default a new one"},
                      {"--boards", "N",
                       "Make N, as a judge's file: their number, and each grid after its size"}},
          .examples = {{"random 8 --wall-share 30% --seed 1", "a grid file with 19 walls"},
                       {"random 20x30 --wall-share 0.2 --hole-share 0.1 --boards 5",
                        "test data, which --grids reads"}},
          .run = run_random};
}

}  // namespace bishops::cli
