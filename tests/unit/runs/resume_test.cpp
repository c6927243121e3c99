// Every long method is stopped and resumed.
#include <gtest/gtest.h>

#include "bishops/formats.hpp"
#include "bishops/puzzle.hpp"
#include "tests/support/plain_kinds.hpp"
#include "tests/unit/runs/attempt.hpp"

namespace bishops::test {
namespace {

constexpr std::uint64_t billion_prime = 1'000'000'007;

/// One component, so that only the method's own points of saving can spare work.
Board black(const std::string& board) {
  return parse_board(board).with_color(Color::black);
}

void expect_to_resume(const Board& board, const CountQuery& query, bool by_size = false) {
  SCOPED_TRACE(describe(board) + ", " + name(query.of) + ", " + name(query.algorithm));
  const CountTask task(board, query, by_size);
  const Attempt plain = attempt(task, std::nullopt);
  const int reports = attempt(task, Scratch().path()).reports;
  ASSERT_GE(reports, 5) << "too small to be stopped";
  for (const int fifths : {1, 2, 3, 4}) {
    const Scratch scratch;
    ASSERT_FALSE(attempt(task, scratch.path(), reports * fifths / 5).counts) << fifths;
    const std::string saved = scratch.bytes();
    EXPECT_EQ(attempt(task, scratch.path(), never, 3).counts, plain.counts) << fifths;
    if (fifths < 4) continue;
    scratch.write(saved);
    const Attempt resumed = attempt(task, scratch.path());
    EXPECT_EQ(resumed.counts, plain.counts);
    EXPECT_TRUE(resumed.remarked("resumed from"));
    EXPECT_LT(resumed.reports, reports);
    EXPECT_EQ(scratch.files(), 1);
  }
}

TEST(Resume, SquaresFromTheirPrimes) {
  const CountQuery query{.algorithm = Algorithm::multi_prime};
  expect_to_resume(Board::square(301), query, true);
  expect_to_resume(Board::square(601), query);
  expect_to_resume(Board::square(400), {.k = 400, .algorithm = Algorithm::multi_prime});
}

TEST(Resume, TheRecurrenceFromItsRow) {
  expect_to_resume(Board::square(301), {.algorithm = Algorithm::recurrence}, true);
  expect_to_resume(Board::square(2000),
                   {.k = 1500, .mod = billion_prime, .algorithm = Algorithm::recurrence});
}

TEST(Resume, EachKindsScanFromItsLine) {
  for (const Kind kind : all_kinds()) {
    expect_to_resume(black("11"), {.of = kind}, true);
    expect_to_resume(black("12"), {.of = kind, .mod = billion_prime});
    expect_to_resume(Board::square(9), {.k = 16, .of = kind});
    // The last fifth of this one is the second method.
    expect_to_resume(black("9"), {.of = kind, .double_check = true});
  }
}

TEST(Resume, TheKindsSweepFromItsLayer) {
  const Algorithm sweep = Algorithm::general;
  expect_to_resume(black("5x12"), {.of = Kind::minimal_dominating, .algorithm = sweep}, true);
  expect_to_resume(black("6x9"), {.k = Size::max(), .of = Kind::maximal, .algorithm = sweep});
  expect_to_resume(parse_board("5x9"), {.of = Kind::dominating, .algorithm = sweep});
}

TEST(Resume, TheKindsTreeFromItsJoinsAndPoints) {
  const Algorithm tree = Algorithm::tree;
  for (const Kind kind : {Kind::maximal, Kind::connected_dominating}) {
    expect_to_resume(black("4x20"), {.of = kind, .algorithm = tree});
    expect_to_resume(black("4x20"), {.k = Size::min(), .of = kind, .algorithm = tree});
    expect_to_resume(black("4x20"), {.of = kind, .mod = billion_prime, .algorithm = tree}, true);
  }
}

TEST(Resume, TheStripTableFromItsRowsAndPoints) {
  expect_to_resume(black("16x1500"), {.mod = billion_prime});
  expect_to_resume(black("16x1001"), {.mod = std::uint64_t{1} << 62});
  expect_to_resume(black("14x400"), {});
  expect_to_resume(black("14x100"), {.mod = billion_prime}, true);
}

TEST(Resume, TheDenseTableFromItsPrimes) {
  expect_to_resume(black("14x50"), {.algorithm = Algorithm::dense}, true);
  expect_to_resume(black("17x300"), {.mod = billion_prime, .algorithm = Algorithm::dense});
  expect_to_resume(parse_board("cube:48"), {.mod = billion_prime, .algorithm = Algorithm::dense});
}

TEST(Resume, RysersFormulaFromItsSlices) {
  const Board rooks = Board::square(24).with_piece(Piece::rook);
  const Board matrix = random_board(rooks, {.holes = 0.5}, 1);
  ASSERT_EQ(estimate(matrix, {.k = 23}).method, "Ryser's formula");
  expect_to_resume(matrix, {.k = 23});
}

TEST(Resume, TheRankedTableFromItsLayer) {
  expect_to_resume(black("12x150"), {.algorithm = Algorithm::ranked});
  expect_to_resume(black("12x60"), {.k = 20, .mod = billion_prime, .algorithm = Algorithm::ranked});
  expect_to_resume(parse_board("12x100"), {.up_to_symmetry = true, .algorithm = Algorithm::ranked});
}

TEST(Resume, TheTreeFromItsJoins) {
  expect_to_resume(black("11x100"), {.algorithm = Algorithm::tree});
  expect_to_resume(black("8x50"), {.mod = billion_prime, .algorithm = Algorithm::tree}, true);
}

TEST(Resume, ARunInManySlicesEnds) {
  const CountTask task(Board::square(15), {.of = Kind::total_dominating}, false);
  const Scratch scratch;
  int slices = 1;
  Attempt last = attempt(task, scratch.path(), 15);
  for (; !last.counts && slices < 100; ++slices) last = attempt(task, scratch.path(), 15);
  EXPECT_GT(slices, 3);
  EXPECT_EQ(last.counts, attempt(task, std::nullopt).counts);
}

TEST(Resume, RandomQuestionsStoppedAnywhere) {
  std::mt19937_64 random(12);
  int stopped = 0;
  for (int round = 0; round < 60; ++round) {
    const Board board = random_board(random, 6, 30, true);
    CountQuery query{.of = static_cast<Kind>(random() % kind_names().size()),
                     .double_check = random() % 2 == 0};
    if (random() % 2 == 0) query.mod = 1 + random() % 1000;
    const bool by_size = random() % 2 == 0;
    if (!by_size && random() % 2 == 0) query.k = random() % 2 == 0 ? Size::min() : Size(4);
    const CountTask task(board, query, by_size);
    const Attempt plain = attempt(task, std::nullopt);
    const Scratch scratch;
    const auto last_report = static_cast<int>(random() % (plain.reports + 1));
    if (!attempt(task, scratch.path(), last_report).counts) ++stopped;
    EXPECT_EQ(attempt(task, scratch.path(), never, 2).counts, plain.counts) << describe(board);
  }
  EXPECT_GT(stopped, 20);
}

TEST(Resume, BurnsidesSumFromItsSweeps) {
  expect_to_resume(Board::square(8), {.of = Kind::dominating, .up_to_symmetry = true}, true);
  expect_to_resume(parse_board("torus:6x6"), {.of = Kind::irredundant, .up_to_symmetry = true});
}

TEST(Resume, AMethodThatCannotSaveSaysSo) {
  const CountTask task(Board::square(100),
                       {.k = 100, .mod = billion_prime, .algorithm = Algorithm::transform}, false);
  EXPECT_TRUE(attempt(task, Scratch().path()).remarked("'transform' has no point at which"));
  EXPECT_TRUE(attempt(task, std::nullopt).remarks.empty());
}

}  // namespace
}  // namespace bishops::test
