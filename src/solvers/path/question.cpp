#include "solvers/path/question.hpp"

#include "board/piece.hpp"
#include "board/shapes.hpp"
#include "support/errors.hpp"

namespace bishops::paths {
namespace {

void require_end_on_board(const Board& board, const std::optional<Cell>& end,
                          std::string_view verb) {
  if (!end || board.has(*end)) return;
  const Content content = board.at(*end);
  throw_bad_input("the path cannot {} at {}, which {}", verb, board.name(*end),
                  content == Content::hole          ? "is a hole"
                  : content == Content::wall        ? "is a wall"
                  : content == Content::other_color ? "has the other colour"
                                                    : "is off the board");
}

}  // namespace

bool has_colors_apart(const Board& board) {
  return layout(board.shape()) == Layout::flat && !board.color() && !has_straight_lines(board) &&
         board.with_color(Color::black).cell_count() != 0 &&
         board.with_color(Color::white).cell_count() != 0;
}

PathQuery checked_query(const Board& board, const PathQuery& query) {
  if (board.bishops().empty() && has_colors_apart(board)) {
    throw_bad_input(
        "a bishop never leaves its colour on a flat board; add --color black or --color white");
  }
  return checked_ends(board, query);
}

PathQuery checked_ends(const Board& board, PathQuery query) {
  if (query.no_crossing) require_crossing_moves(board);
  if (!board.bishops().empty()) {
    throw_bad_input(
        "a path is walked by one {0} on an empty board, but a {0} stands at {1}; remove it, "
        "and give the first cell with --from",
        name(board.piece()), board.name(board.bishops().front()));
  }
  require_end_on_board(board, query.from, "start");
  require_end_on_board(board, query.to, "end");
  if (query.from && query.from == query.to && board.cell_count() != 1) {
    if (!query.closed) {
      throw_bad_input("a path lands on {} only once; for a tour that returns there, add --closed",
                      board.name(*query.from));
    }
    query.to.reset();
  }
  return query;
}

}  // namespace bishops::paths
