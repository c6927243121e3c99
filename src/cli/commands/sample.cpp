#include <limits>
#include <ostream>

#include "cli/placement_options.hpp"
#include "cli/seed_option.hpp"
#include "formats/placement_lines.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

constexpr std::uint64_t largest_word = std::numeric_limits<std::uint64_t>::max();

bool makes_sheets(Format format) {
  return format == Format::svg || format == Format::tikz;
}

/// Prints the first sample, and then draws and prints the others.
void print_samples(Invocation& call, Sampler& sampler, Answer answer, std::uint64_t samples) {
  const Format format = call.answer_format();
  PlacementLines lines(call.out(), answer.board, format);
  std::vector<std::vector<Cell>> sheet;
  for (std::uint64_t drawn = 0; drawn < samples; ++drawn) {
    if (drawn > 0) answer = sampler.next();
    if (makes_sheets(format)) {
      sheet.push_back(answer.cells);
    } else if (format == Format::value) {
      call.print(answer);
    } else {
      lines.write(answer.cells);
    }
  }
  if (!sheet.empty())
    write_contact_sheet(call.out(), answer.board, sheet, format, call.style(answer.board));
}

void require_room(const Board& board, Format format, std::uint64_t samples) {
  if (format == Format::html && samples > 1) {
    throw_bad_input("an html page shows one sample; leave out --samples, or use --format svg");
  }
  if (makes_sheets(format) && samples > 1 && samples > contact_sheet_capacity(board, format)) {
    throw_size_limit("one sheet holds at most {} samples of this board; ask for fewer",
                     contact_sheet_capacity(board, format));
  }
}

ExitStatus run_sample(Invocation& call) {
  const PlacementQuery query = placement_query(call);
  const std::optional<std::uint64_t> samples = call.number_in("--samples", 1, largest_word);
  const Seed seed(call);
  const Format format = call.answer_format();
  const Board board = call.board();
  require_room(board, format, samples.value_or(1));

  Sampler sampler(board, query, seed.value(), call.options());
  const Answer first = sampler.next();
  if (!first.has_cells()) return call.print(first);
  seed.note_if_new();
  const bool is_figure = makes_sheets(format) || format == Format::html;
  if (!samples || (samples == 1 && is_figure)) return call.print(first);
  print_samples(call, sampler, first, *samples);
  return ExitStatus::answered;
}

}  // namespace

Command sample_command() {
  return {
      .name = "sample",
      .summary = "Draw non-attacking placements, exactly uniformly",
      .operand = "BOARD",
      .operand_help = "The board",
      .takes_board = true,
      .draws = true,
      .formats = answer_formats(),
      .options = {{"-k", "K", "The number of bishops, or max or min; by default any number"},
                  {"--seed", "S", "The same seed gives the same samples; by default a new one"},
                  {"--samples", "N", "Draw N times: one placement a line, or one sheet of figures"},
                  {"--up-to-symmetry", "", "Make each class of symmetric ones equally likely"}},
      .examples = {{"sample 8 -k 8 --seed 1", "one of the 22,522,960 placements"},
                   {"sample 20x30 -k max --samples 5", "five largest placements"},
                   {"sample 1e6 -k 100 --format json", "a few bishops on a huge board"}},
      .run = run_sample};
}

}  // namespace bishops::cli
