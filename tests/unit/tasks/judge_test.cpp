// Judging somebody's own answer, and reading it.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <sstream>

#include "tests/support/errors.hpp"
#include "tests/support/plain_kinds.hpp"

namespace bishops::test {
namespace {

std::vector<Cell> cells_in(const PlainBoard& plain, std::uint32_t set) {
  std::vector<Cell> cells;
  for (; set != 0; set &= set - 1) cells.push_back(plain.cells[std::countr_zero(set)]);
  return cells;
}

TEST(Judge, KnowsEveryKindAndBothExtremes) {
  std::mt19937_64 random(83);
  for (int round = 0; round < 60; ++round) {
    const Board board = random_board(random, 5, 9, true);
    SCOPED_TRACE(describe(board));
    const PlainBoard plain(board);
    const Definitions definitions(plain);
    std::uint32_t given = 0;
    for (const Cell& cell : board.bishops()) given |= 1U << plain.index(cell);
    const std::vector<Integer> dominating = plain_counts(board, Kind::dominating);
    const auto fewest = std::ranges::find_if(dominating, [](const Integer& n) { return n != 0; }) -
                        dominating.begin();
    const auto most = std::ssize(plain_counts(board, Kind::independent)) - 1;
    for (std::uint32_t set = 0; set <= definitions.all(); set += 1 + random() % 3) {
      const std::vector<Cell> cells = cells_in(plain, set);
      for (const std::string& kind : kind_names()) {
        const Judgement judgement = judge(board, cells, parse_claim(kind));
        ASSERT_EQ(judgement.holds, definitions.holds(parse_kind(kind), set | given)) << kind << set;
        ASSERT_EQ(judgement.culprits.empty(),
                  judgement.holds || (kind == "connected" && (set | given) == 0));
      }
      for (const auto& [claim, kind, best] :
           {std::tuple("max", Kind::independent, most), {"dominate", Kind::dominating, fewest}}) {
        const Judgement judgement = judge(board, cells, parse_claim(claim), {.threads = 1});
        const bool is_valid = definitions.holds(kind, set | given);
        ASSERT_EQ(judgement.holds, is_valid && std::popcount(set | given) == best) << claim << set;
        ASSERT_EQ(judgement.better.has_value(), is_valid && !judgement.holds);
        ASSERT_EQ(std::ssize(judgement.better.value_or(Answer{}).cells),
                  judgement.better ? best : 0);
      }
    }
  }
}

TEST(Judge, NamesWhatIsWrongWithAPath) {
  const auto fault = [](const char* claim, const std::vector<Cell>& cells) {
    const Judgement judgement = judge(Board::square(3), cells, parse_claim(claim));
    return judgement.holds ? "" : judgement.findings.at(0);
  };
  EXPECT_EQ(fault("tour", {{1, 2}, {2, 1}, {3, 2}, {2, 3}}), "");
  EXPECT_EQ(fault("tour", {{1, 2}, {2, 1}, {3, 2}, {2, 3}, {1, 2}}), "");
  EXPECT_EQ(fault("path", {{1, 2}, {2, 1}, {3, 2}, {2, 3}, {1, 2}}),
            "The cell [1, 2] is listed twice.");
  EXPECT_EQ(fault("path", {{1, 2}, {2, 1}, {3, 2}}),
            "The path lands on 3 of the 4 cells, and misses [2, 3].");
  EXPECT_EQ(fault("path", {{1, 2}, {2, 2}}), "The cell [2, 2] has the other colour.");
  EXPECT_EQ(fault("path", {{1, 2}, {3, 2}, {2, 1}, {2, 3}}),
            "Move 1, from [1, 2] to [3, 2], does not follow a diagonal.");
}

TEST(Judge, ChecksTheAnswerImpossible) {
  const Board black = Board::square(3).with_color(Color::black);
  EXPECT_TRUE(judge(black, std::nullopt, parse_claim("tour")).holds);
  EXPECT_EQ(judge(black, std::nullopt, parse_claim("path")).better.value_or(Answer{}).cells.size(),
            5);
  EXPECT_TRUE(judge(Board::rectangle(1, 2), std::nullopt,
                    {.problem = Problem::dominate, .domination = {.total = true}})
                  .holds);
  EXPECT_FALSE(judge(black, std::nullopt, parse_claim("max")).holds);
}

TEST(OwnAnswers, ReadBackFromEveryFormThatWeWrite) {
  std::mt19937_64 random(84);
  int paths = 0;
  for (int round = 0; round < 300; ++round) {
    const Board board = random_board(random, 7, 40, round % 2 == 0);
    if (board.cell_count() == 0) continue;
    const bool walks = round % 2 == 1 && (board.color() || board.shape() != Shape::rectangle);
    const Answer answer = walks ? path(board) : maximum(board);
    paths += walks && answer.has_cells() ? 1 : 0;
    for (const Format format : {Format::text, Format::cells, Format::json, Format::fen}) {
      if (format == Format::text && board.dimension() == 3) continue;
      if (format == Format::fen &&
          (walks || board.shape() != Shape::rectangle || !board.holes().empty()))
        continue;
      std::ostringstream text;
      write_answer(text, answer, format);
      SCOPED_TRACE(describe(board) + '\n' + text.str());
      std::optional<std::vector<Cell>> cells;
      EXPECT_NO_THROW(cells = parse_own_answer(text.str(), board, {answer.problem}));
      EXPECT_TRUE(cells == (answer.has_cells() ? std::optional(answer.cells) : std::nullopt));
    }
  }
  EXPECT_GT(paths, 30);
}

TEST(OwnAnswers, AreRefusedWhereTheyDoNotFitTheBoard) {
  const auto refuses = [](const char* text, const char* words, Problem problem = Problem::max) {
    return fails_with(Error::Cause::bad_input, words,
                      [&] { parse_own_answer(text, Board::square(3), {problem}); });
  };
  EXPECT_TRUE(refuses("B..\n...\n", "the diagram is 2x3"));
  EXPECT_TRUE(refuses("B2/1Q1/3", "[2, 2] is a wall"));
  EXPECT_TRUE(refuses("B..\n.x.\n...\n", "unknown symbol"));
  EXPECT_TRUE(refuses("1 1\n2\n", "line 2"));
  EXPECT_TRUE(refuses(". 1 .\n2 . 2\n. 3 .\n", "2 is there twice", Problem::path));
  EXPECT_TRUE(refuses(". 1 .\n2 . 5\n. 3 .\n", "lacks the number 4", Problem::path));
}

}  // namespace
}  // namespace bishops::test
