#include "board/contour.hpp"

#include <algorithm>

#include "board/piece.hpp"
#include "board/shapes.hpp"
#include "support/errors.hpp"

namespace bishops {
namespace {

std::int64_t contour_size(Contour contour, const Integer& size, std::int64_t most) {
  if (size > most) {
    throw_size_limit("{}:{} is past the limit, which is {}", contour_name(contour),
                     describe_number(size), most);
  }
  return to_signed_word(to_mpz(size));
}

}  // namespace

std::string_view contour_name(Contour contour) {
  switch (contour) {
    case Contour::whole:
      break;
    case Contour::triangle:
      return "triangle";
    case Contour::ferrers:
      return "ferrers";
    case Contour::diamond:
      return "diamond";
  }
  return "";
}

Board Board::triangle(const Integer& side) {
  std::vector<RowSpan> spans;
  for (auto length = contour_size(Contour::triangle, side, max_contour_rows); length > 0; --length)
    spans.push_back({1, length});
  return with_contour(Contour::triangle, std::move(spans));
}

Board Board::ferrers(const std::vector<Integer>& lengths) {
  constexpr std::int64_t longest_row = 1'000'000'000;
  if (lengths.empty() || std::ranges::count(lengths, Integer(0)) != 0) {
    throw_bad_input("a staircase needs rows of one cell or more, as in ferrers:5,4,4,2");
  }
  if (std::ssize(lengths) > max_contour_rows) {
    throw_size_limit("a staircase has at most {} rows", max_contour_rows);
  }
  if (!std::ranges::is_sorted(lengths) && !std::ranges::is_sorted(lengths, std::greater())) {
    throw_bad_input("the rows of a staircase must only shorten, or only lengthen; sort them");
  }
  std::vector<RowSpan> spans;
  spans.reserve(lengths.size());
  for (const Integer& length : lengths)
    spans.push_back({1, contour_size(Contour::ferrers, length, longest_row)});
  return with_contour(Contour::ferrers, std::move(spans));
}

Board Board::diamond(const Integer& order) {
  const std::int64_t half = contour_size(Contour::diamond, order, max_contour_rows / 2);
  std::vector<RowSpan> spans;
  for (std::int64_t row = 1; row <= 2 * half; ++row) {
    const std::int64_t reach = std::min(row, 2 * half + 1 - row);
    spans.push_back({half + 1 - reach, half + reach});
  }
  return with_contour(Contour::diamond, std::move(spans));
}

std::optional<std::vector<std::int64_t>> staircase_rows(const Board& board) {
  if (board.contour() == Contour::whole || !board.is_regular() || !has_straight_lines(board)) {
    return std::nullopt;
  }
  std::vector<std::int64_t> lengths;
  for (const auto& [first, last] : board.row_spans()) lengths.push_back(last + 1 - first);
  std::ranges::sort(lengths);
  return lengths;
}

bool is_complete_grid(const Board& board) {
  return has_straight_lines(board) && board.is_regular() && board.contour() == Contour::whole &&
         layout(board.shape()) != Layout::box && !is_twisted(board.shape());
}

}  // namespace bishops
