#include "cli/board_input.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

/// The board that the operand spells, or nothing if it names a file.
std::optional<Board> spelled_board(const std::string& operand, Piece piece) {
  if (operand == "-") return std::nullopt;
  try {
    return with_context("BOARD " + quote(operand), [&] { return parse_board_for(piece, operand); });
  } catch (const Error&) {
    std::error_code unreadable;
    if (std::filesystem::exists(operand, unreadable)) return std::nullopt;
    const bool is_spelled =
        operand.find(':') != std::string::npos ||
        operand.find_first_not_of("0123456789xXeE.,^*+-_ ") == std::string::npos;
    if (is_spelled) throw;
    throw_bad_input("BOARD {} is not a file, nor a board such as 8, 8x12, torus:6x9 or cube:5",
                    quote(operand));
  }
}

Answer position_on(const Board& board) {
  return {.board = board, .cells = board.bishops()};
}

std::size_t readers_of_standard_input(const Arguments& arguments) {
  const bool is_default = arguments.has("--batch") || arguments.has("--grids");
  std::size_t readers = arguments.operand.value_or(is_default ? "-" : "") == "-" ? 1 : 0;
  for (const char* option :
       {"--holes-at", "--walls-at", "--bishops-at", "--from", "--to", "--highlight"}) {
    const auto given = arguments.options.find(option);
    if (given != arguments.options.end()) readers += std::ranges::count(given->second, "@-");
  }
  return readers + (arguments.text("--answer") == "-" ? 1 : 0);
}

}  // namespace

BoardInput::BoardInput(const Arguments& arguments, Console& console)
    : arguments_(arguments),
      console_(console),
      piece_(parse_piece(arguments.text("--piece").value_or("bishop"))) {
  if (arguments.has("--header") && arguments.has("--no-header")) {
    throw_bad_input("--header and --no-header do not go together; leave one out");
  }
  if (arguments.has("--batch")) forbid_grid_options("--batch reads numbers");
  if (readers_of_standard_input(arguments) > 1) {
    throw_bad_input("standard input can be read only once; put one of the inputs in a file");
  }
}

void BoardInput::forbid_grid_options(std::string_view instead) const {
  for (const char* option : {"--grids", "--header", "--no-header"}) {
    if (arguments_.has(option))
      throw_bad_input("{} is for a grid file, but {}; leave it out", option, instead);
  }
}

Reading BoardInput::reading(const std::string& path) const {
  const bool settled = arguments_.has("--header") || arguments_.has("--no-header");
  return {.header = settled ? std::optional(arguments_.has("--header")) : std::nullopt,
          .zero_based = arguments_.has("--zero-based"),
          .remark =
              [this, name = input_name(path)](std::string_view remark) {
                console_.note(fmt::format("{}: {}", name, remark));
              },
          .piece = piece_};
}

Answer BoardInput::read(const std::string& operand, Attacks attacks) {
  if (has_grids()) return position_on(grids_[current_grid_]);
  const std::optional<Board> board = spelled_board(operand, piece_);
  if (!board) return read_file(operand, attacks);
  forbid_file_options(operand);
  return position_on(*board);
}

void BoardInput::forbid_file_options(const std::string& operand) const {
  for (const char* option : {"--free", "--holes", "--walls", "--bishops", "--absent"}) {
    if (!arguments_.has(option) || arguments_.has("--answer")) continue;
    throw_bad_input(
        "{} names symbols of a grid file; to mark cells use --holes-at, --walls-at or "
        "--bishops-at",
        option);
  }
  forbid_grid_options(fmt::format("{} spells a board", quote(operand)));
}

Board BoardInput::read_at(const std::string& operand, const Bindings& bindings, Attacks attacks) {
  const bool first_row = std::exchange(bindings_, bindings).empty();
  if (from_file_) return *from_file_;
  std::optional<Board> spelled;
  try {
    spelled = board_at(operand, bindings, piece_);
  } catch (const Error& error) {
    std::error_code unreadable;
    if (first_row && (operand == "-" || std::filesystem::exists(operand, unreadable))) {
      return from_file_.emplace(read_file(operand, attacks).board);
    }
    throw Error(error.cause(), fmt::format("BOARD {}: {}", quote(operand), error.what()));
  }
  if (first_row) forbid_file_options(operand);
  return *spelled;
}

GridSymbols BoardInput::symbols() const {
  const auto given = [&](const char* option) { return arguments_.text(option).value_or(""); };
  return {given("--free"), given("--holes"), given("--walls"), given("--bishops"),
          given("--absent")};
}

std::optional<std::vector<Cell>> BoardInput::read_own_answer(const std::string& path,
                                                             const Board& board,
                                                             const Claim& claim) const {
  const std::string bytes = read_input(path);
  return with_context(input_name(path), [&] {
    return parse_own_answer(bytes, board, claim, symbols(), reading(path));
  });
}

Answer BoardInput::read_file(const std::string& path, Attacks attacks) {
  const std::string bytes = read_input(path);
  if (arguments_.has("--walls-at")) attacks = Attacks::allowed;  // a wall may yet come between them
  return with_context(input_name(path), [&] {
    if (looks_like_json(bytes)) {
      forbid_grid_options("this is a JSON answer");
      return parse_answer(bytes);
    }
    if (!arguments_.has("--grids"))
      return position_on(parse_grid(bytes, symbols(), attacks, reading(path)));
    grids_ = parse_grids(bytes, symbols(), attacks, reading(path));
    return position_on(grids_[0]);
  });
}

std::vector<Cell> BoardInput::cells(const std::string& value, const Board& board) {
  if (!value.starts_with('@')) {
    const Reading how{.zero_based = arguments_.has("--zero-based")};
    return bindings_.empty() ? parse_cells(value, board, how)
                             : cells_at(value, board, bindings_, how);
  }
  const std::string path = value.substr(1);
  Reading how = reading(path);
  if (cell_lists_.contains(path)) {
    how.remark = nullptr;
  } else {
    cell_lists_.emplace(path, read_input(path));
  }
  return with_context(input_name(path),
                      [&] { return parse_cell_list(cell_lists_.at(path), board, how); });
}

std::vector<Cell> BoardInput::cells_of_option(const char* option, const Board& board) {
  const auto given = arguments_.options.find(option);
  if (given == arguments_.options.end()) return {};
  return with_context(option, [&] {
    std::vector<Cell> found;
    std::string written;
    for (const std::string& value : given->second) {
      if (value.starts_with('@')) {
        std::ranges::copy(cells(value, board), std::back_inserter(found));
      } else {
        written += value + ';';
      }
    }
    if (!written.empty()) std::ranges::copy(cells(written, board), std::back_inserter(found));
    return found;
  });
}

Board BoardInput::with_options(Board board) {
  if (arguments_.has("--piece"))
    board = with_context("--piece", [&] { return board.with_piece(piece_); });
  for (const auto& [option, mark] : {std::pair("--holes-at", &Board::with_holes),
                                     {"--walls-at", &Board::with_walls},
                                     {"--bishops-at", &Board::with_bishops}}) {
    const std::vector<Cell> marked = cells_of_option(option, board);
    board = with_context(option, [&, with = mark] { return (board.*with)(marked); });
  }
  const auto color = arguments_.text("--color");
  if (!color) return board;
  return with_context("--color", [&] { return board.with_color(parse_color(*color)); });
}

}  // namespace bishops::cli
