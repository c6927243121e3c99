#include "cli/board_output.hpp"

#include <ostream>

#include "board/contour.hpp"
#include "support/errors.hpp"

namespace bishops::cli {

Format format_for_boards(Invocation& call, const Board& board) {
  const Format format = call.answer_format();
  if (format != Format::text || suits_a_grid_file(board)) return format;
  if (call.has("--format"))
    throw_bad_input("a grid file holds a rectangle, not {}; use --format json", board.name());
  call.note("a grid file holds only a rectangle, so this is JSON, which serves as a board too");
  return Format::json;
}

void print_numbered_grid(Invocation& call, const Board& board, std::uint64_t index,
                         std::uint64_t grids) {
  if (index == 0) call.out() << grids << '\n';
  call.out() << board.sides()[0] << ' ' << board.sides()[1] << '\n';
  write_grid(call.out(), board);
}

}  // namespace bishops::cli
