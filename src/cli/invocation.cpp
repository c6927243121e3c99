#include "cli/invocation.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/quantities.hpp"
#include "formats/figure/subject.hpp"
#include "formats/read/text.hpp"
#include "formats/terminal/diagram.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

/// The formats that a file's extension stands for, most likely first. Empty if it implies none.
std::vector<std::string> formats_of_extension(const std::string& extension) {
  if (extension == ".tex" || extension == ".tikz") return {"tikz", "latex"};
  if (extension == ".htm") return {"html"};
  if (extension == ".g6") return {"graph6"};
  if (extension == ".col") return {"dimacs"};
  for (const char* own :
       {".svg", ".html", ".json", ".fen", ".graph6", ".dimacs", ".png", ".pdf", ".jpg"}) {
    if (extension == own) return {extension.substr(1)};
  }
  return {};
}

}  // namespace

std::vector<std::string> answer_formats() {
  return format_names();
}

Invocation::Invocation(const Command& command, Arguments arguments, Output& output,
                       Console& console)
    : command_(command),
      arguments_(std::move(arguments)),
      output_(output),
      console_(console),
      boards_(arguments_, console) {}

ExitStatus Invocation::run() {
  forbid_together("--for", "--grids");
  if (command_.tabulates && has("--resume") && !has("--for")) {
    throw_bad_input("--resume continues the b-file of a table, and needs --for");
  }
  if (!has("--grids")) return command_.run(*this);
  if (format() == "svg" || format() == "tikz" || format() == "html") {
    throw_bad_input("--grids prints an answer for each grid, but one {} file holds one", format());
  }
  ExitStatus worst = ExitStatus::answered;
  do {
    if (boards_.has_grids() && format() == "cells") out() << '\n';
    try {
      worst = std::max(worst, command_.run(*this));
    } catch (const Error& error) {
      if (!boards_.has_grids()) throw;
      throw Error(error.cause(), fmt::format("grid {}: {}", boards_.grid_number(), error.what()));
    }
  } while (boards_.next_grid());
  return worst;
}

bool Invocation::has(std::string_view option) const {
  return arguments_.has(option);
}

std::optional<std::string> Invocation::text(std::string_view option) const {
  return arguments_.text(option);
}

std::vector<std::string> Invocation::texts(std::string_view option) const {
  return has(option) ? arguments_.options.find(option)->second : std::vector<std::string>();
}

std::optional<Integer> Invocation::number(std::string_view option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  return with_context(option, [&] { return Integer::parse(trimmed(*given)); });
}

std::optional<std::uint64_t> Invocation::number_in(std::string_view option, std::uint64_t least,
                                                   std::uint64_t most) const {
  const auto value = number(option);
  if (!value) return std::nullopt;
  if (*value < least || *value > most) {
    throw_bad_input("{} is {}; it must be from {} to {}", option, describe_number(*value), least,
                    most);
  }
  return value->to_uint64();
}

void Invocation::forbid_together(std::string_view first, std::string_view second) const {
  if (has(first) && has(second))
    throw_bad_input("{} and {} do not go together; leave one out", first, second);
}

const std::string& Invocation::operand() const {
  if (!arguments_.operand) {
    throw_bad_input("{} is missing, as in: bishops {}", command_.operand,
                    command_.examples.at(0).arguments);
  }
  return *arguments_.operand;
}

Answer Invocation::read_operand(Attacks attacks) const {
  return boards_.read(has("--grids") ? arguments_.operand.value_or("-") : operand(), attacks);
}

Board Invocation::board(Attacks attacks) const {
  return with_board_options(read_operand(attacks).board);
}

Board Invocation::board_at(const Bindings& bindings, Attacks attacks) const {
  return with_board_options(boards_.read_at(operand(), bindings, attacks));
}

Answer Invocation::answer_or_board() const {
  Answer answer = read_operand(Attacks::allowed);
  const Board board = with_board_options(answer.board);
  if (board == answer.board) return answer;
  if (answer.problem != Problem::position || answer.cells != answer.board.bishops()) {
    throw_bad_input("a saved answer has its own board; leave out the options that change it");
  }
  return {.board = board, .cells = board.bishops()};
}

Board Invocation::with_board_options(const Board& board) const {
  return boards_.with_options(board);
}

std::optional<Cell> Invocation::cell(std::string_view option, const Board& board) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto cells = with_context(option, [&] { return boards_.cells(*given, board); });
  if (cells.size() != 1) throw_bad_input("{} takes one cell, not {}", option, cells.size());
  return cells[0];
}

std::optional<std::vector<Cell>> Invocation::own_answer(const Board& board,
                                                        const Claim& claim) const {
  return boards_.read_own_answer(text("--answer").value_or("-"), board, claim);
}

Options Invocation::options() const {
  Options options;
  options.threads = number_in("--threads", 1, 1024).value_or(0);
  if (const auto limit = text("--time-limit")) {
    options.time_limit = parse_seconds("--time-limit", *limit);
    options.time_limit = std::max(0.0, *options.time_limit - console_.elapsed());
  }
  if (const auto limit = text("--memory-limit")) options.memory_limit = parse_bytes(*limit);
  if (const auto limit = text("--work-limit"))
    options.work_limit = parse_seconds("--work-limit", *limit);
  options.remark = [this](std::string_view sentence) { note(sentence); };
  if (console_.shows_progress()) {
    options.progress = [this](std::string_view stage, double done) {
      console_.progress(stage, done);
    };
    options.cancelled = [this] {
      console_.tick();
      return false;
    };
  }
  return options;
}

std::string Invocation::output_extension() const {
  return to_lower(std::filesystem::path(text("-o").value_or("")).extension().string());
}

std::string Invocation::table_format() const {
  const std::vector<std::string> offered = table_format_names();
  const std::string extension = output_extension();
  std::string chosen = text("--format").value_or("");
  if (chosen == "bfile" || (chosen.empty() && has("--resume"))) return "b-file";
  if (chosen.empty()) {
    const std::vector<std::string> implied = formats_of_extension(extension);
    chosen = extension == ".csv"   ? "csv"
             : extension == ".md"  ? "markdown"
             : extension == ".tex" ? "latex"
             : implied.empty()     ? "text"
                                   : implied[0];
  }
  if (std::ranges::count(offered, chosen) == 0) {
    throw_bad_input("--for does not write {}; a table's formats are {}", chosen,
                    fmt::join(offered, ", "));
  }
  return chosen;
}

std::string Invocation::format() const {
  if (has("--for")) return table_format();
  if (const auto chosen = text("--format")) {
    if (std::ranges::count(command_.formats, *chosen) != 0) return *chosen;
    throw_bad_input("--format {} is for a table, and needs --for", *chosen);
  }
  const std::string extension = output_extension();
  const std::vector<std::string> implied = formats_of_extension(extension);
  const auto& offered = command_.formats;
  // Other commands wrote their usual format to a file with such a name before models existed.
  for (const std::string& model : model_format_names()) {
    if (extension == '.' + model && std::ranges::count(offered, model) != 0) return model;
  }
  if (implied.empty()) return offered.empty() ? "text" : offered[0];
  const auto found =
      std::find_first_of(implied.begin(), implied.end(), offered.begin(), offered.end());
  if (found == implied.end()) {
    throw_bad_input("-o: {} does not write {} files; see bishops {} --help for its formats",
                    command_.name, extension, command_.name);
  }
  return *found;
}

Format Invocation::answer_format() const {
  return parse_format(format());
}

Style Invocation::style() const {
  const auto variable = [](const char* name) -> std::string_view {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
  };
  const std::optional<std::string> width = text("--figure-width");
  const bool each_move = text("--move") == "all";
  return {.title = text("--title").value_or(""),
          .diagonals = has("--diagonals"),
          .certificate = has("--certificate"),
          .terminal =
              output_.is_terminal() && variable("NO_COLOR").empty() && variable("TERM") != "dumb",
          .width = output_.terminal_width(),
          .cover = has("--cover"),
          .figure_width = width ? parse_millimetres("--figure-width", *width) : 0,
          .coordinates = parse_coordinates(text("--coordinates").value_or("auto")),
          .caption = text("--caption").value_or(""),
          .legend = !has("--no-legend"),
          .grayscale = has("--grayscale"),
          .move = each_move ? 0 : number_in("--move", 1, max_listed_cells).value_or(0),
          .each_move = each_move};
}

Style Invocation::style(const Board& board) const {
  Style chosen = style();
  chosen.highlight = boards_.cells_of_option("--highlight", board);
  return chosen;
}

bool Invocation::shows_cells(const Board& board) const {
  const Format chosen = answer_format();
  if (chosen == Format::text) return figure::diagram_fits(board);
  figure::require_drawable(board, chosen);
  return chosen != Format::value;
}

std::ostream& Invocation::out() {
  return output_.stream();
}

ExitStatus Invocation::print(const Answer& answer) {
  if (answer.status == Status::solved || answer.status == Status::impossible) {
    write_answer(out(), answer, answer_format(), style(answer.board));
    return ExitStatus::answered;
  }
  Answer unfinished = answer;
  unfinished.reason = with_flags(answer.reason);
  write_answer(out(), unfinished, answer_format(), style(answer.board));
  out().flush();
  console_.report(answer.reason);
  return ExitStatus::past_limit;
}

void Invocation::note(std::string_view message) const {
  console_.note(message);
}

void Invocation::report(std::string_view message) const {
  console_.report(message);
}

}  // namespace bishops::cli
