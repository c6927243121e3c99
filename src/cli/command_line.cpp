#include "cli/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/help.hpp"
#include "cli/shell_files.hpp"
#include "support/errors.hpp"
#include "support/nearest.hpp"

namespace bishops::cli {
namespace {

std::string spellings(const std::string& option) {
  if (option == "-o") return "-o,--output";
  if (option == "--quiet") return "-q,--quiet";
  if (option == "--color") return "--color,--colour";
  if (option == "--grayscale") return "--grayscale,--greyscale";
  return option;
}

[[noreturn]] void reject_leftover(const Command& command, const std::string& word) {
  if (word.size() < 2 || word[0] != '-' || std::isdigit(static_cast<unsigned char>(word[1])) != 0) {
    throw_bad_input("{} is one argument too many; an example is: bishops {}", quote(word),
                    command.examples.at(0).arguments);
  }
  std::vector<std::string> names;
  for (const Option& option : all_options(command)) names.push_back(option.name);
  throw_bad_input("{} has no option {}; the nearest is {}. See bishops {} --help", command.name,
                  quote(word), nearest(word.substr(0, word.find('=')), names), command.name);
}

void check_values(const Option& option, const std::vector<std::string>& values) {
  if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
    throw_bad_input("{} is given twice; leave one out", option.name);
  }
  if (option.value.empty() && values.back() != "true") {
    throw_bad_input("{} takes no value", option.name);
  }
  const auto& choices = option.choices;
  if (!choices.empty() && std::find(choices.begin(), choices.end(), values[0]) == choices.end()) {
    throw_bad_input("{} is {}, but must be one of {}", option.name, quote(values[0]),
                    fmt::join(choices, ", "));
  }
}

/// In `--walls-at 3,3 4,4 8` and `--for n=1..4 nxn` the list has swallowed the board.
bool is_swallowed_board(const Option& option, const std::string& last) {
  if (option.name == "--for") return last.find('=') == std::string::npos;
  return last.find(',') == std::string::npos && !last.starts_with('@');
}

Arguments parse_arguments(const Command& command, int argc, const char* const* argv) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  const CLI::Option* operand = command.operand.empty() ? nullptr : parser.add_option("operand");
  std::vector<std::pair<Option, const CLI::Option*>> options;
  for (const Option& option : all_options(command)) {
    CLI::Option* parsed = option.value.empty() ? parser.add_flag(spellings(option.name))
                                               : parser.add_option(spellings(option.name));
    parsed->take_all()->type_name(option.value);
    if (option.repeatable) parsed->allow_extra_args();
    options.emplace_back(option, parsed);
  }
  try {
    parser.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    throw_bad_input("{}. See bishops {} --help", error.what(), command.name);
  }
  for (const std::string& word : parser.remaining()) {
    if (word != "--") reject_leftover(command, word);
  }

  Arguments arguments;
  if (operand != nullptr && operand->count() > 0) arguments.operand = operand->results()[0];
  for (const auto& [option, parsed] : options) {
    std::vector<std::string> values = parsed->results();
    if (option.repeatable) std::erase(values, "");
    if (values.empty()) continue;
    check_values(option, values);
    if (option.repeatable && !arguments.operand && values.size() > 1 &&
        is_swallowed_board(option, values.back())) {
      arguments.operand = values.back();
      values.pop_back();
    }
    arguments.options[option.name] = values;
  }
  return arguments;
}

}  // namespace

CommandLine parse_command_line(int argc, const char* const* argv,
                               const std::vector<Command>& table) {
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  const auto asks_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
  if (words.empty()) throw_bad_input("a command is missing\n\n{}", program_help(table));
  if (words[0] == "--version") return {.text = fmt::format("bishops {}\n", version())};
  if (words[0] == "--generate")
    return {.text = shell_file(words.size() == 2 ? words[1] : "", table)};
  const bool help_first = asks_help(words[0]) || words[0] == "help";
  if (help_first && words.size() == 1) return {.text = program_help(table)};

  const std::string& name = words[help_first ? 1 : 0];
  std::vector<std::string> names;
  for (const Command& command : table) {
    names.push_back(command.name);
    if (command.name != name) continue;
    if (help_first || std::any_of(words.begin(), words.end(), asks_help))
      return {.text = command_help(command)};
    return {&command, parse_arguments(command, argc - 1, argv + 1)};
  }
  throw_bad_input(
      "{} is not a command; the nearest is {}. The command comes first: see bishops --help",
      quote(name), nearest(name, names));
}

}  // namespace bishops::cli
