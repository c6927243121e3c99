#include <gtest/gtest.h>

#include <sstream>

#include "bishops/formats.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_board.hpp"

namespace bishops {
namespace {

using test::fails_with;
constexpr auto bad_input = Error::Cause::bad_input;
constexpr auto size_limit = Error::Cause::size_limit;

std::string picture_of(const Answer& answer, Format format, const Style& style = {}) {
  std::ostringstream out;
  write_answer(out, answer, format, style);
  return out.str();
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
  return count;
}

bool has_only_finite_numbers(const std::string& text) {
  return text.find("nan") == text.npos && text.find("inf") == text.npos;
}

TEST(Pictures, ShowEveryBishopOfAnyBoard) {
  std::mt19937_64 random(4);
  for (int round = 0; round < 150; ++round) {
    const Answer answer = maximum(test::random_board(random, 6, 80, true));
    SCOPED_TRACE(test::describe(answer.board));
    const Style style{.diagonals = true, .certificate = true};
    const std::string svg = picture_of(answer, Format::svg, style);
    const std::string tikz = picture_of(answer, Format::tikz, style);
    ASSERT_EQ(occurrences(svg, "#bishop") + occurrences(svg, "#given"), answer.cells.size());
    ASSERT_EQ(occurrences(tikz, "bishop(") + occurrences(tikz, "given("), answer.cells.size());
    ASSERT_TRUE(has_only_finite_numbers(svg) && has_only_finite_numbers(tikz));
    ASSERT_EQ(occurrences(picture_of(answer, Format::html), "fails verify"), 0U);
  }
}

TEST(Pictures, DrawAnySequenceOfCellsAsAPath) {
  std::mt19937_64 random(5);
  for (int round = 0; round < 150; ++round) {
    Answer answer{Problem::path, test::random_board(random, 6, 60)};
    const std::vector<Cell> cells = test::PlainBoard(answer.board).cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      answer.cells.push_back(cells[random() % cells.size()]);
    }
    answer.route.closed = round % 2 == 0;
    ASSERT_TRUE(has_only_finite_numbers(picture_of(answer, Format::svg)))
        << test::describe(answer.board);
  }
}

TEST(Pictures, OfABoardWithoutCellsSaySo) {
  for (const Format format : {Format::svg, Format::tikz, Format::html}) {
    const std::string picture = picture_of(maximum(Board::rectangle(0, 5)), format);
    EXPECT_NE(picture.find("The board has no cell"), std::string::npos);
  }
}

TEST(Pictures, NeverPassAnUnprovedAnswerOffAsTheLeast) {
  const Answer answer{Problem::dominate, Board::square(2), Status::unproved, {{1, 1}, {1, 2}}};
  for (const Format format : {Format::svg, Format::tikz, Format::html}) {
    const std::string picture = picture_of(answer, format);
    EXPECT_NE(picture.find("Not proved"), std::string::npos);
    EXPECT_EQ(picture.find(R"("label":"proved minimum")"), std::string::npos);
  }
}

TEST(Pictures, RefuseWhatTheyCannotShow) {
  const Board holed = Board::square(3).with_holes({{2, 2}});
  const auto refused = [](Error::Cause cause, const char* words, const Answer& answer,
                          const Style& style = {}) {
    return fails_with(cause, words, [&] { picture_of(answer, Format::svg, style); });
  };
  EXPECT_TRUE(refused(size_limit, "250000 cells", {.board = Board::square(501)}));
  EXPECT_TRUE(refused(size_limit, "on a side", {.board = parse_board("0x1e100")}));
  EXPECT_TRUE(refused(size_limit, "title", {.board = holed}, {.title = std::string(301, 'a')}));
  EXPECT_TRUE(refused(bad_input, "[2, 2]", {.board = holed, .cells = {{2, 2}}}));
  EXPECT_TRUE(refused(bad_input, "[4, 1]", {.board = holed, .cells = {{4, 1}}}));
  EXPECT_TRUE(refused(bad_input, "`certificate`", {.board = holed}, {.certificate = true}));
  EXPECT_TRUE(refused(bad_input, "`diagonals`", {Problem::path, holed}, {.diagonals = true}));
  EXPECT_TRUE(refused(bad_input, "[9, 9]", {.board = holed, .certificate = {{Diagonal{{9, 9}}}}},
                      {.certificate = true}));
}

TEST(ContactSheet, HoldsAsManyPlacementsAsItSays) {
  const Board board = Board::square(100);
  std::vector<std::vector<Cell>> placements(contact_sheet_capacity(board), {{1, 1}, {1, 2}});
  std::ostringstream out;
  write_contact_sheet(out, board, placements);
  EXPECT_EQ(occurrences(out.str(), "#board"), 25U);
  EXPECT_EQ(occurrences(out.str(), "#bishop"), 50U);
  placements.emplace_back();
  EXPECT_TRUE(fails_with(size_limit, "at most 25 placements",
                         [&] { write_contact_sheet(out, board, placements); }));
  EXPECT_TRUE(fails_with(bad_input, "svg or tikz",
                         [&] { write_contact_sheet(out, board, {}, Format::json); }));
}

TEST(CountPlot, ReachesPastTheRangeOfADouble) {
  std::ostringstream out;
  write_count_plot(out, {1, 0, Integer::parse("10^4400"), 7});
  EXPECT_NE(out.str().find(">4500</tspan>"), std::string::npos);
  EXPECT_EQ(out.str().find(">5000</tspan>"), std::string::npos);
  EXPECT_TRUE(has_only_finite_numbers(out.str()));
}

TEST(CountPlot, SaysWhenThereIsNothingToPlot) {
  for (const std::vector<Integer>& counts : {std::vector<Integer>{}, {0, 0, 0}}) {
    std::ostringstream out;
    write_count_plot(out, counts);
    EXPECT_NE(out.str().find("Every count is 0"), std::string::npos);
  }
}

}  // namespace
}  // namespace bishops
