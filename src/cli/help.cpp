#include "cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/read/text.hpp"

namespace bishops::cli {
namespace {

std::string help_section(std::string_view heading, const Glossary& entries) {
  constexpr std::size_t indent = 26;
  constexpr std::size_t width = 100;
  std::string text = fmt::format("\n{}:\n", heading);
  for (const auto& [term, meaning] : entries) {
    std::string line = "  " + term;
    bool full = line.size() >= indent;
    for (const std::string_view word : split_words(meaning)) {
      if (full || line.size() + word.size() >= width) text += std::exchange(line, {}) + '\n';
      full = false;
      line.resize(std::max(line.size(), indent), ' ');
      line += fmt::format(" {}", word);
    }
    text += line + '\n';
  }
  return text;
}

}  // namespace

std::string program_summary() {
  return "counts, maximum and dominating placements, and paths of chess bishops";
}

Glossary board_forms() {
  return {{"8, 8x12", "A square; rows x columns"},
          {"cylinder:RxC", "The left edge joined to the right"},
          {"mobius:RxC", "The same with a flip"},
          {"torus:RxC", "A cylinder with its top joined to its bottom"},
          {"klein:RxC", "A Mobius strip with its top joined to its bottom"},
          {"cube:N, cuboid:AxBxC", "The surface of a box"},
          {"triangle:N", "The triangular honeycomb board"},
          {"ferrers:5,4,4,2", "A staircase with rows of these lengths"},
          {"diamond:N", "An Aztec diamond"},
          {"FILE, -", "A grid of . free, o hole, # wall, B bishop, or FEN; - is standard input"},
          {"fen:8/8/3b4/8", "FEN: bishops are placed, other pieces and * are walls"}};
}

Glossary exit_statuses() {
  return {{"0", "Answered, a proved \"impossible\" included"},
          {"1", "verify rejects"},
          {"2", "Bad input"},
          {"3", "Past a limit of size, memory or time"},
          {"4", "An internal check failed, so no answer is given"}};
}

Glossary option_glossary(const Command& command) {
  Glossary entries;
  for (const Option& option : all_options(command)) {
    const std::string choices =
        option.choices.empty() ? "" : fmt::format(" ({})", fmt::join(option.choices, ", "));
    entries.emplace_back(option.name + (option.value.empty() ? "" : " " + option.value),
                         option.help + choices);
  }
  return entries;
}

std::string program_help(const std::vector<Command>& table) {
  Glossary summaries;
  std::string examples = "\nExamples:\n";
  for (const Command& command : table) {
    summaries.emplace_back(command.name, command.summary);
    examples += fmt::format("  bishops {}\n", command.examples.at(0).arguments);
  }
  return fmt::format("bishops: {}\n\nUsage: bishops COMMAND [BOARD] [OPTIONS]\n",
                     program_summary()) +
         help_section("Commands", summaries) + help_section("Boards", board_forms()) + examples +
         help_section("Exit status", exit_statuses()) +
         "\nNumbers may be written 1000000, 1_000_000, 1e6, 10^6 or 1e9+7.\n"
         "See bishops COMMAND --help for a command's options.\n"
         "bishops --generate man|bash|zsh prints the man page or a shell's completions.\n";
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("{}\n\nUsage: bishops {} {}{}[OPTIONS]\n", command.summary,
                                 command.name, command.operand, command.operand.empty() ? "" : " ");
  text += "\nExamples:\n";
  for (const auto& [arguments, meaning] : command.examples) {
    text += fmt::format("  bishops {}\n      {}\n", arguments, meaning);
  }
  if (!command.operand.empty())
    text += help_section("Argument", {{command.operand, command.operand_help}});
  if (command.takes_board) text += help_section("Boards", board_forms());
  return text + help_section("Options", option_glossary(command));
}

}  // namespace bishops::cli
