#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/errors.hpp"
#include "tests/support/plain_board.hpp"
#include "tests/support/plain_symmetry.hpp"
#include "tests/unit/matchings/plain_placements.hpp"

namespace bishops::test {
namespace {

std::vector<Placement> listed(const Board& board, const PlacementQuery& query,
                              std::size_t limit = 1'000'000) {
  std::vector<Placement> result;
  for (const Placement& placement : placements(board, query)) {
    result.push_back(placement);
    if (result.size() == limit) break;
  }
  return result;
}

void expect_lists(const Board& board, bool up_to_symmetry) {
  SCOPED_TRACE(describe(board));
  const std::vector<Placement> all = plain_placements(board, up_to_symmetry);
  const auto with = [&](const Size& k) {
    return listed(board, {.k = k, .up_to_symmetry = up_to_symmetry});
  };
  ASSERT_TRUE(with({}) == all);
  const std::size_t most = all.back().size();
  for (std::size_t k = 0; k <= most + 1; ++k) EXPECT_TRUE(with(k) == of_size(all, k)) << k;
  EXPECT_TRUE(with(Size::max()) == of_size(all, most));
  EXPECT_TRUE(with(Size::min()) == std::vector<Placement>{board.bishops()});
}

TEST(List, AgreesWithPlainSearchOnRandomBoards) {
  std::mt19937_64 random(8);
  for (int round = 0; round < 400; ++round) expect_lists(random_board(random, 7, 22, true), false);
}

TEST(List, AgreesWithPlainSearchUpToSymmetry) {
  std::mt19937_64 random(9);
  for (int round = 0; round < 150; ++round) expect_lists(random_symmetric_board(random, 18), true);
}

TEST(List, FindsAsManyLargestPlacementsAsAreCounted) {
  std::mt19937_64 random(10);
  for (int round = 0; round < 300; ++round) {
    const Board board = random_board(random, 10, 70, true);
    const Integer expected = count(board, {.k = Size::max()});
    if (expected > Integer(3000)) continue;
    EXPECT_EQ(Integer(listed(board, {.k = Size::max()}).size()), expected) << describe(board);
  }
  EXPECT_EQ(listed(Board::square(8), {.k = Size::max(), .up_to_symmetry = true}).size(), 36);
}

// A search that entered dead ends would never reach the first of these.
TEST(List, StartsAtOnceOnLargeBoards) {
  for (const char* name : {"100", "40x71", "mobius:12x31", "klein:40x40", "cuboid:9x12x20"}) {
    const Board board = parse_board(name);
    const std::vector<Placement> first = listed(board, {.k = Size::max()}, 20);
    ASSERT_EQ(first.size(), 20) << name;
    EXPECT_EQ(std::ranges::adjacent_find(first, std::greater_equal()), first.end());
    EXPECT_EQ(Integer(first.back().size()), maximum_size(board));
    EXPECT_TRUE(verify(board.with_bishops(first.back())).accepted);
  }
}

TEST(List, OutlivesItsArgumentsAndCanBeMoved) {
  Placements first = placements(Board::square(2), {.k = 2}, Options{});
  EXPECT_EQ(*first.next(), (Placement{{1, 1}, {1, 2}}));
  Placements second = std::move(first);
  EXPECT_EQ(*second.next(), (Placement{{1, 1}, {2, 1}}));
  EXPECT_EQ(std::ranges::distance(second), 2);
  EXPECT_EQ(second.next(), nullptr);
}

TEST(List, StopsAtTheTimeLimitAndRefusesBadBoards) {
  Placements endless = placements(Board::square(20), {.k = 10}, {.time_limit = 0.05});
  EXPECT_TRUE(fails_with(Error::Cause::time_limit, "time limit", [&] {
    while (endless.next() != nullptr) {
    }
  }));
  EXPECT_EQ(endless.next(), nullptr);
  EXPECT_TRUE(fails_with(Error::Cause::bad_input, "attack each other", [] {
    placements(Board::square(3).with_bishops({{1, 1}, {2, 2}}));
  }));
}

}  // namespace
}  // namespace bishops::test
