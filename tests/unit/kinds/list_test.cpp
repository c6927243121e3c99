// Listing the placements of each kind.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "tests/support/plain_kinds.hpp"

namespace bishops::test {
namespace {

std::vector<std::uint32_t> listed_sets(const Board& board, Kind kind, const Size& size) {
  const PlainBoard plain(board);
  std::vector<std::uint32_t> sets;
  for (const std::vector<Cell>& cells : placements(board, {.k = size, .of = kind})) {
    EXPECT_EQ(std::ranges::adjacent_find(cells, std::greater_equal()), cells.end());
    std::uint32_t& set = sets.emplace_back();
    for (const Cell& cell : cells) set |= 1U << plain.index(cell);
  }
  std::ranges::sort(sets);
  return sets;
}

void expect_lists_agree(const Board& board, Kind kind) {
  SCOPED_TRACE(describe(board) + ", kind " + std::to_string(static_cast<int>(kind)));
  const std::vector<std::uint32_t> all = plain_placements(board, kind);
  const auto of_size = [&](int size) {
    std::vector<std::uint32_t> sets = all;
    std::erase_if(sets, [&](std::uint32_t set) { return std::popcount(set) != size; });
    return sets;
  };
  std::set<int> sizes;
  for (const std::uint32_t set : all) sizes.insert(std::popcount(set));
  const int least = sizes.empty() ? 0 : *sizes.begin();
  const int most = sizes.empty() ? 0 : *sizes.rbegin();
  EXPECT_EQ(listed_sets(board, kind, {}), all);
  EXPECT_EQ(listed_sets(board, kind, Size::min()), of_size(least));
  EXPECT_EQ(listed_sets(board, kind, Size::max()), of_size(most));
  for (const int size : {std::max(least - 1, 0), least + 1, (least + most) / 2, most + 1}) {
    EXPECT_EQ(listed_sets(board, kind, size), of_size(size));
  }
}

std::uint64_t number_listed(const Board& board, const PlacementQuery& query) {
  std::set<std::vector<Cell>> seen;
  for (const std::vector<Cell>& cells : placements(board, query)) {
    EXPECT_TRUE(seen.insert(cells).second);
  }
  return seen.size();
}

TEST(ListKinds, RandomBoardsOfEveryShape) {
  std::mt19937_64 random(53);
  for (int round = 0; round < 120; ++round) {
    const Board board = random_board(random, 6, 11, true);
    for (const Kind kind : all_kinds()) expect_lists_agree(board, kind);
  }
}

TEST(ListKinds, BoardsWithManyTwins) {
  std::mt19937_64 random(54);
  for (const Board& board :
       {ferrers_board({3, 3, 3, 3}), ferrers_board({1, 3, 4, 4}), Board(Shape::torus, {3, 3}),
        Board(Shape::klein, {3, 4}), Board(Shape::torus, {6, 4}).with_color(Color::black),
        Board(Shape::mobius, {4, 3}), Board::square(0)}) {
    for (const Kind kind : all_kinds()) {
      expect_lists_agree(board, kind);
      if (kind != Kind::maximal) expect_lists_agree(with_random_bishops(board, random), kind);
    }
  }
}

TEST(ListKinds, SmallestDominatingPlacementsOfTheChessboard) {
  EXPECT_EQ(number_listed(Board::square(8), {.k = Size::min(), .of = Kind::dominating}), 11'664);
}

TEST(ListKinds, SizesFarAboveTheLeast) {
  const Board board = Board::square(13).with_color(Color::white);
  for (const Kind kind : {Kind::dominating, Kind::total_dominating}) {
    EXPECT_EQ(number_listed(board, {.k = 82, .of = kind}), 84 * 83 / 2);
  }
}

}  // namespace
}  // namespace bishops::test
