// Past the oracle's reach: methods against each other, and the limits.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "arithmetic/big.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "solvers/count/kinds/solve.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_kinds.hpp"

namespace bishops::test {
namespace {

using Cause = Error::Cause;

Board large_black(int n) {
  return Board::square(n).with_color(Color::black);
}

TEST(KindsOnLargeBoards, ScansAgreeWithTheSweep) {
  for (const Kind kind : all_kinds()) {
    const bool has_many_labels =
        kind == Kind::maximal_irredundant || kind == Kind::minimal_total_dominating;
    const std::vector<Board> large{large_black(12), Board::square(11), Board(Shape::torus, {7, 7}),
                                   ferrers_board({1, 2, 2, 2, 5, 6, 6, 9, 9, 9, 9, 10})};
    const std::vector<Board> smaller{Board::square(9), Board(Shape::torus, {5, 5}),
                                     ferrers_board({1, 2, 2, 2, 5, 6, 6, 7})};
    for (const Board& board : has_many_labels ? smaller : large) {
      EXPECT_EQ(count_by_size(board, {.of = kind, .double_check = true}),
                count_by_size(board, {.of = kind, .algorithm = Algorithm::general}));
    }
  }
}

TEST(KindsOnLargeBoards, SizesAddUpToTheTotalAndItsResidue) {
  const std::uint64_t mod = (std::uint64_t{1} << 63) - 1;
  for (const Kind kind : all_kinds()) {
    const bool is_dear =
        kind == Kind::maximal_irredundant || kind == Kind::minimal_total_dominating;
    const bool has_partitions = kind == Kind::connected || kind == Kind::connected_dominating;
    const Board board = Board::square(is_dear ? 13 : has_partitions ? 17 : 29);
    const std::vector<Integer> counts = count_by_size(board, {.of = kind});
    mpz_class sum;
    for (const Integer& value : counts) sum += to_mpz(value);
    EXPECT_EQ(count(board, {.of = kind}), to_integer(sum));
    EXPECT_EQ(count(board, {.of = kind, .mod = mod}), to_integer(sum % to_mpz(mod)));
    EXPECT_EQ(count(board, {.k = counts.size() - 3, .of = kind}), counts.end()[-3]);
  }
}

TEST(KindsOnLargeBoards, TheLeastSizeIgnoresTheModulus) {
  // There are 11,664 = 2^4 · 3^6 smallest placements, and larger sizes have other residues.
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::general}) {
    const auto least = [&](std::uint64_t mod) {
      return count(Board::square(8), {Size::min(), Kind::dominating, mod, false, algorithm});
    };
    EXPECT_EQ(least(27), 0);
    EXPECT_EQ(least(11'664), 0);
    EXPECT_EQ(least(1000), 664);
  }
}

TEST(KindsOnLargeBoards, ClosedFormsForTheSmallestAgreeWithTheScans) {
  std::mt19937_64 random(63);
  std::vector<Board> boards;
  for (int n = 2; n <= 19; ++n) boards.push_back(Board::square(n));
  for (int round = 0; round < 60; ++round) {
    std::vector<int> lengths(1 + random() % 9);
    for (int& length : lengths) length = static_cast<int>(1 + random() % 9);
    std::ranges::sort(lengths);
    boards.push_back(ferrers_board(lengths));
  }
  for (const Board& board : boards) {
    for (const Kind kind : all_kinds()) {
      if (kinds::spec(kind).smallest == nullptr) continue;
      const kinds::Request fewest{&kinds::spec(kind), kinds::Request::Wanted::fewest};
      const Tally by_form = kinds::solve(board, fewest, {}, Job());
      const Tally by_scan = kinds::solve(board, fewest, {kinds::Method::first_scan}, Job());
      EXPECT_EQ(by_form.least, by_scan.least) << describe(board) << name(kind);
      EXPECT_EQ(by_form.counts, by_scan.counts) << describe(board) << name(kind);
    }
  }
}

TEST(KindsOnLargeBoards, SubsetsAgreeWithTheSweep) {
  std::mt19937_64 random(55);
  const Job job;
  int compared = 0;
  for (int round = 0; round < 60; ++round) {
    const Board board = random_board(random, 8, 64, true);
    for (const Kind kind : {Kind::maximal, Kind::dominating}) {
      const kinds::Request request{&kinds::spec(kind), kinds::Request::Wanted::by_size};
      // Where the table applies, a forced method is the only one that runs.
      if (kinds::Solution(board, request, {kinds::Method::subsets}, job).cost().seconds > 0.01)
        continue;
      const Tally by_subsets = kinds::solve(board, request, {kinds::Method::subsets}, job);
      const Tally by_sweep = kinds::solve(board, request, {kinds::Method::sweep}, job);
      EXPECT_EQ(by_subsets.least, by_sweep.least) << describe(board);
      EXPECT_EQ(by_subsets.counts, by_sweep.counts) << describe(board);
      ++compared;
    }
  }
  EXPECT_GT(compared, 80);
}

TEST(KindsOnLargeBoards, PlacedBishopsOnASquareBoard) {
  const Board board = Board::square(14).with_bishops({{1, 1}, {4, 9}, {7, 8}, {10, 2}});
  for (const Kind kind : {Kind::maximal, Kind::dominating}) {
    EXPECT_EQ(count_by_size(board, {.of = kind}),
              count_by_size(board, {.of = kind, .algorithm = Algorithm::general}));
  }
}

TEST(KindsOnLargeBoards, AStripOfTwoRowsIsTwoPaths) {
  // A path's dominating sets follow a(n) = a(n−1) + a(n−2) + a(n−3), from 1, 3, 5.
  std::vector<mpz_class> path{1, 3, 5};
  while (path.size() < 500) path.emplace_back(path.end()[-1] + path.end()[-2] + path.end()[-3]);
  const Board strip = Board::rectangle(2, 500);
  EXPECT_EQ(count(strip, {.of = Kind::dominating}), to_integer(path.back() * path.back()));
  EXPECT_EQ(count(strip, {.of = Kind::connected_dominating}), 4 * 4);
}

TEST(KindsOnLargeBoards, ASingleCellRulesOutTotalDominationAtOnce) {
  const Board board = Board::rectangle(60, 150).with_walls({{2, 2}});
  EXPECT_EQ(count(board, {.of = Kind::total_dominating}), 0);
  EXPECT_EQ(count_by_size(board, {.of = Kind::total_dominating}), std::vector<Integer>{0});
}

TEST(KindsOnLargeBoards, BoundsAnswerForAnySide) {
  const Board huge = Board::square(Integer::parse("1e100"));
  for (const Kind kind : all_kinds()) {
    if (!kinds::spec(kind).dominates) continue;
    EXPECT_EQ(count(huge, {.k = 1'000'000, .of = kind}), 0);
  }
  EXPECT_EQ(count(huge, {.k = Size::max(), .of = Kind::connected_dominating}), 1);
  EXPECT_EQ(count(huge, {.k = Size::max(), .of = Kind::maximal, .mod = 15}), 1);  // 2^n
  EXPECT_EQ(count(Board::rectangle(3, 4), {.k = Integer::parse("1e30"), .of = Kind::maximal}), 0);
}

TEST(KindsLimits, SquareBoardsPastTheReachNameIt) {
  for (const Kind kind : all_kinds()) {
    for (const char* side : {"1e6", "1e400"}) {
      EXPECT_TRUE(fails_with(Cause::size_limit, "this query reaches n = ", [&] {
        count(Board::square(Integer::parse(side)), {.of = kind});
      }));
    }
  }
  EXPECT_TRUE(fails_with(Cause::size_limit, "the double check reaches n = ", [] {
    count(Board::square(52), {.of = Kind::connected_dominating, .double_check = true},
          {.work_limit = 300});
  }));
}

TEST(KindsLimits, WideBoardsAreRefused) {
  const Board board = Board::rectangle(30, 75);
  const char* const limit = "out of reach";
  EXPECT_TRUE(
      fails_with(Cause::size_limit, limit, [&] { count(board, {.of = Kind::dominating}); }));
  EXPECT_TRUE(fails_with(Cause::size_limit, limit,
                         [&] { placements(board, {.of = Kind::connected_dominating}); }));
}

TEST(KindsLimits, ASweepIsRefusedBeforeMostOfItsWork) {
  // The sweep has 4 million states for each colour, in 192 layers.
  double swept = 0;
  const Options options{.threads = 1,
                        .progress = [&](std::string_view, double done) { swept = done; },
                        .work_limit = 0.3};
  EXPECT_TRUE(fails_with(Cause::size_limit, "it would take about", [&] {
    count(Board::rectangle(16, 24), {.of = Kind::dominating, .algorithm = Algorithm::general},
          options);
  }));
  EXPECT_LT(swept, 0.5);
}

TEST(KindsLimits, EstimatesNameTheMethod) {
  const auto method = [](const Board& board, const CountQuery& query) {
    return kinds::estimate(board, query, false, Job()).method;
  };
  EXPECT_EQ(method(Board::square(1000), {.of = Kind::dominating}), "Ferrers scan");
  EXPECT_EQ(method(Board::square(9), {.of = Kind::minimal_dominating, .double_check = true}),
            "Ferrers scan + second Ferrers scan");
  EXPECT_EQ(method(Board(Shape::torus, {12, 18}),
                   {.of = Kind::total_dominating, .algorithm = Algorithm::general}),
            "sweep");
  EXPECT_EQ(method(Board::square(9), {.k = 1, .of = Kind::maximal}), "bounds");
}

TEST(KindsLimits, CountsStayWithinTheirBoundOnBits) {
  std::mt19937_64 random(56);
  for (int round = 0; round < 40; ++round) {
    const Board board = round < 12 ? Board::square(round) : random_board(random, 7, 36, true);
    for (const Kind kind : all_kinds()) {
      for (const Size& size : {Size(), Size::min(), Size::max(), Size(round % 12)}) {
        const CountQuery query{.k = size, .of = kind};
        EXPECT_LT(to_mpz(count(board, query)).get_d(),
                  std::exp2(kinds::count_bits(board, query, Job())));
      }
    }
  }
}

TEST(KindsLimits, MemoryAndTimeLimitsHold) {
  EXPECT_TRUE(fails_with(Cause::size_limit, "is available", [] {
    count(Board::square(45), {.of = Kind::connected_dominating}, {.memory_limit = 10'000'000});
  }));
  EXPECT_TRUE(fails_with(Cause::size_limit, "is available", [] {
    count(Board::rectangle(10, 16), {.of = Kind::total_dominating}, {.memory_limit = 1'000'000});
  }));
  for (const Kind kind : all_kinds()) {
    EXPECT_TRUE(fails_with(Cause::time_limit, "time limit",
                           [&] { count(Board::square(30), {.of = kind}, {.time_limit = 0}); }));
  }
}

TEST(KindsLimits, AForcedAlgorithmMustApply) {
  const auto with = [](const Board& board, Algorithm algorithm) {
    return [=] { count(board, {.of = Kind::dominating, .algorithm = algorithm}); };
  };
  EXPECT_TRUE(fails_with(Cause::bad_input, "only independent",
                         with(Board::square(5), Algorithm::transform)));
  EXPECT_TRUE(
      fails_with(Cause::size_limit, "30 cells", with(Board::square(9), Algorithm::exhaustive)));
}

TEST(KindsLimits, MaximalPlacementsRefuseBishopsThatAttack) {
  const Board board = Board::square(4).with_bishops({{1, 1}, {3, 3}});
  EXPECT_TRUE(fails_with(Cause::bad_input, "attack", [&] { count(board, {.of = Kind::maximal}); }));
  EXPECT_TRUE(
      fails_with(Cause::bad_input, "attack", [&] { placements(board, {.of = Kind::maximal}); }));
}

}  // namespace
}  // namespace bishops::test
