// Attacks and routes, against the table of who attacks whom.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "arithmetic/big.hpp"
#include "bishops/bishops.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_board.hpp"

namespace bishops::test {
namespace {

TEST(Attacks, AgreeWithEveryPairOfCells) {
  std::mt19937_64 random(80);
  for (int round = 0; round < 400; ++round) {
    const Board empty = random_board(random, 7, 60);
    const PlainBoard plain(empty);
    std::vector<Cell> bishops;
    for (const Cell& cell : plain.cells) {
      if (random() % (2 + round % 9) == 0) bishops.push_back(cell);
    }
    const Board board = empty.with_bishops(bishops);
    SCOPED_TRACE(describe(board));
    std::vector<std::pair<Cell, Cell>> pairs;
    std::vector<Cell> attacked;
    std::vector<Cell> safe;
    std::vector<std::optional<std::uint32_t>> heat;
    for (const Cell& cell : plain.cells) {
      const bool is_occupied = std::ranges::count(bishops, cell) != 0;
      std::uint32_t attackers = 0;
      for (const Cell& bishop : bishops) {
        if (!plain.attacks[plain.index(bishop)][plain.index(cell)]) continue;
        ++attackers;
        if (is_occupied && cell < bishop) pairs.emplace_back(cell, bishop);
      }
      heat.emplace_back(attackers);
      if (!is_occupied) (attackers == 0 ? safe : attacked).push_back(cell);
    }
    const AttackCounts counts = attacks(board);
    ASSERT_EQ((std::vector{counts.pairs, counts.occupied, counts.attacked, counts.safe}),
              (std::vector<Integer>{pairs.size(), bishops.size(), attacked.size(), safe.size()}));
    ASSERT_TRUE(attacking_pairs(board) == pairs);
    ASSERT_TRUE(attacked_cells(board) == attacked && safe_cells(board) == safe);
    ASSERT_TRUE(attack_map(board).values == heat && attack_map(board).cells == plain.cells);
  }
}

TEST(Attacks, NeedNoCellsOnAHugeRectangle) {
  const std::int64_t n = 999'999'999'999'999'999;
  const Board board =
      Board::square(n).with_bishops({{1, 1}, {1, n}, {n, n}}).with_holes({{2, 2}, {1, 2}});
  const AttackCounts counts = attacks(board);
  EXPECT_EQ(counts.pairs, 1);
  EXPECT_EQ(counts.attacked, 2 * n - 1 - 3 - 1);
  EXPECT_EQ(to_mpz(counts.safe), to_mpz(n) * to_mpz(n) - to_mpz(2 * n));
  EXPECT_EQ(attacking_pairs(board).size(), 1);
  EXPECT_TRUE(fails_with(Error::Cause::size_limit, "cell by cell", [&] { safe_cells(board); }));
}

std::vector<std::optional<std::uint32_t>> plain_distances(const PlainBoard& plain,
                                                          std::size_t from) {
  std::vector<std::optional<std::uint32_t>> moves(plain.cells.size());
  std::vector<std::pair<std::size_t, std::uint32_t>> queue{{from, 0}};
  moves[from] = 0;
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const auto [cell, made] = queue[at];
    for (std::size_t next = 0; next < moves.size(); ++next) {
      if (moves[next] || !plain.attacks[cell][next]) continue;
      moves[next] = queue.emplace_back(next, made + 1).second;
    }
  }
  return moves;
}

void expect_routes(const Board& board, int starts, std::mt19937_64& random) {
  SCOPED_TRACE(describe(board));
  const PlainBoard plain(board);
  Router router(board);
  for (int start = 0; start < starts && !plain.cells.empty(); ++start) {
    const std::size_t from = random() % plain.cells.size();
    const auto moves = plain_distances(plain, from);
    ASSERT_TRUE(distance_map(board, plain.cells[from]).values == moves);
    for (std::size_t to = 0; to < moves.size(); ++to) {
      const std::vector<Cell> cells = router.route(plain.cells[from], plain.cells[to]).cells;
      ASSERT_EQ(router.distance(plain.cells[from], plain.cells[to]), moves[to])
          << from << ' ' << to;
      ASSERT_EQ(cells.size(), moves[to] ? moves[to].value_or(0) + 1 : 0);
      if (cells.empty()) continue;
      ASSERT_TRUE(cells.front() == plain.cells[from] && cells.back() == plain.cells[to]);
      for (std::size_t i = 1; i < cells.size(); ++i) {
        ASSERT_TRUE(board.has(cells[i]) &&
                    plain.attacks[plain.index(cells[i - 1])][plain.index(cells[i])])
            << from << ' ' << to;
      }
    }
  }
}

TEST(Routes, AreShortestOnEveryRegularBoard) {
  std::mt19937_64 random(81);
  for (const Board& board : regular_boards(7, 4)) expect_routes(board, 3, random);
  for (const char* name :
       {"2x30", "3x31", "29x4", "5x40", "cylinder:3x29", "cylinder:4x30", "cylinder:25x3",
        "mobius:4x31", "mobius:3x31", "mobius:2x21", "mobius:21x2", "klein:3x22", "torus:20x6",
        "cuboid:1x2x17", "cuboid:2x3x11"}) {
    expect_routes(parse_board(name), 12, random);
  }
}

TEST(Routes, AreShortestAmongHolesAndWalls) {
  std::mt19937_64 random(82);
  for (int round = 0; round < 200; ++round) expect_routes(random_board(random, 9, 80), 3, random);
}

TEST(Routes, NeedNoCellsOnHugeBoards) {
  const std::int64_t far = 999'999'999'999'999'999;
  EXPECT_EQ(distance(parse_board("3x1e100"), {1, 1}, {1, far}), (far - 1) / 2 + 1);
  EXPECT_EQ(distance(parse_board("1e100"), {1, 1}, {far, 2}), std::nullopt);
  EXPECT_EQ(route(parse_board("1e100"), {1, 1}, {far, 1}).cells[1],
            (Cell{far / 2 + 1, far / 2 + 1}));
  EXPECT_EQ(distance(parse_board("mobius:2x1e18"), {1, 1}, {1, far / 2}), far / 2 - 1);
  EXPECT_EQ(route(parse_board("klein:999999999999999999x999999999999999999"), {1, 1}, {far, 7})
                .cells.size(),
            3);
  const Board box = parse_board("cuboid:100003x200003x300007");
  const Route found = route(box, {0, 5, 9}, {100'004, 77, 30});
  ASSERT_GE(found.cells.size(), 2);
  for (std::size_t i = 1; i < found.cells.size(); ++i) {
    EXPECT_FALSE(verify(box.with_bishops({found.cells[i - 1], found.cells[i]})).accepted);
  }
  EXPECT_TRUE(fails_with(Error::Cause::size_limit, "are listed", [&] {
    route(parse_board("3x1e18"), {1, 1}, {1, far});
  }));
}

TEST(Routes, RefuseEndsThatAreNoCellsAndOtherBishops) {
  using enum Error::Cause;
  const Board board = Board::square(4).with_walls({{2, 2}}).with_bishops({{1, 1}});
  EXPECT_EQ(distance(board, {1, 1}, {1, 1}), 0);
  EXPECT_TRUE(fails_with(bad_input, "is a wall", [&] { route(board, {1, 1}, {2, 2}); }));
  EXPECT_TRUE(fails_with(bad_input, "not on the board", [&] { distance_map(board, {5, 1}); }));
  EXPECT_TRUE(fails_with(bad_input, "another stands at [1, 1]", [&] {
    route(board, {1, 2}, {2, 3});
  }));
}

}  // namespace
}  // namespace bishops::test
