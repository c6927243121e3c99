#include "formats/read/fen_text.hpp"

#include <algorithm>

#include "board/piece.hpp"
#include "formats/read/marks.hpp"
#include "formats/read/text.hpp"

namespace bishops {
namespace {

/// Returns the number of cells in the rank.
std::int64_t read_fen_rank(std::string_view rank, std::int64_t row, Piece placed, Marks& marks) {
  std::int64_t columns = 0;
  while (!rank.empty()) {
    const std::size_t digits = std::min(rank.find_first_not_of("0123456789"), rank.size());
    if (digits > 0) {
      if (rank[0] == '0') throw_bad_input("row {} of the FEN has a run that starts with 0", row);
      columns += plain_number(rank.substr(0, digits)).value_or(max_stored_cells + 1);
      rank.remove_prefix(digits);
    } else {
      const char32_t piece = take_character(rank);
      if (!is_letter(piece) && piece != '*') {
        throw_bad_input("row {} of the FEN has {}, which is not a piece, a number or *", row,
                        quote(to_utf8({&piece, 1})));
      }
      marks.add(to_lower(piece) == to_lower(char32_t(letter_of(placed))) ? Content::bishop
                                                                         : Content::wall,
                {row, ++columns});
    }
    require_readable_grid(columns);
  }
  return columns;
}

}  // namespace

Board parse_fen(std::string_view fen, Piece placed) {
  // Only the first field, the piece placement, matters.
  const std::vector<std::string_view> fields = split_words(fen);
  if (fields.empty()) throw_bad_input("the FEN is empty; write one such as fen:8/8/3b4/8");
  if (fields.size() > 1 && fields[1] != "w" && fields[1] != "b") {
    throw_bad_input("the FEN has {} after its rows, where w or b should be", quote(fields[1]));
  }
  const std::string_view placement = fields[0];
  Marks marks;
  std::int64_t rows = 0;
  std::int64_t width = 0;
  for (std::size_t start = 0; start <= placement.size();) {
    const std::size_t end = std::min(placement.find('/', start), placement.size());
    const std::int64_t columns =
        read_fen_rank(placement.substr(start, end - start), ++rows, placed, marks);
    if (columns == 0) throw_bad_input("row {} of the FEN is empty", rows);
    if (rows > 1 && columns != width) {
      throw_bad_input("row {} of the FEN has {} cells, but row 1 has {}", rows, columns, width);
    }
    width = columns;
    require_readable_grid(rows * width);
    start = end + 1;
  }
  return marks.on(Board::rectangle(rows, width).with_piece(placed));
}

}  // namespace bishops
