// A command as a table entry. The one table feeds parsing, --help, the man page and completion.
#pragma once

#include <string>
#include <vector>

namespace bishops::cli {

class Invocation;

enum class ExitStatus { answered = 0, rejected = 1, bad_input = 2, past_limit = 3, fault = 4 };

struct Option {
  std::string name;   ///< "--mod" or "-k"
  std::string value;  ///< the value's name in the help; empty for a flag
  std::string help;
  std::vector<std::string> choices;  ///< if not empty, the only values allowed
  bool repeatable = false;
};

struct Example {
  std::string arguments;  ///< what follows "bishops "
  std::string meaning;
};

/// Every command also takes -o, --threads, the three limits, --time and --quiet.
struct Command {
  std::string name;
  std::string summary;
  std::string operand;  ///< the positional argument's name in the help; empty if there is none
  std::string operand_help;
  bool takes_board = false;          ///< adds --color, --walls-at, --free and the like
  bool draws = false;                ///< adds --title, --diagonals, --highlight and the like
  bool tabulates = false;            ///< adds --for, --resume and the formats of a table
  std::vector<std::string> formats;  ///< the choices of --format, the default first
  std::vector<Option> options;
  std::vector<Example> examples;
  ExitStatus (*run)(Invocation&) = nullptr;
};

/// The formats of a command that prints an Answer.
std::vector<std::string> answer_formats();

/// A command's own options, then those that it shares with others.
std::vector<Option> all_options(const Command& command);

/// Every command, in the order of the help.
std::vector<Command> commands();

}  // namespace bishops::cli
