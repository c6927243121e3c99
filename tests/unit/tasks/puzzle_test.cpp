// Puzzles and random boards, against exhaustive search.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "arithmetic/big.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_kinds.hpp"

namespace bishops::test {
namespace {

std::uint64_t plain_tours(const PlainBoard& plain, std::vector<std::size_t>& walk) {
  if (walk.size() == plain.cells.size()) {
    return walk.size() > 2 && walk[1] < walk.back() && plain.attacks[walk.back()][0] ? 1 : 0;
  }
  std::uint64_t tours = 0;
  for (std::size_t next = 0; next < plain.cells.size(); ++next) {
    if (!plain.attacks[walk.back()][next] || std::ranges::count(walk, next) != 0) continue;
    walk.push_back(next);
    tours += plain_tours(plain, walk);
    walk.pop_back();
  }
  return tours;
}

Integer plain_solutions(const Board& board, Goal goal) {
  std::vector<std::size_t> walk{0};
  if (goal == Goal::tour) return plain_tours(PlainBoard(board), walk);
  if (goal == Goal::max) return plain_counts(board, Kind::independent).back();
  const std::vector<Integer> counts = plain_counts(board, Kind::dominating);
  return *std::ranges::find_if(counts, [](const Integer& count) { return count != 0; });
}

Board without_mark(const Board& board, const Cell& cell) {
  const auto others = [&](std::vector<Cell> cells) {
    std::erase(cells, cell);
    return cells;
  };
  const Board rest = Board(board.shape(), board.sides())
                         .with_holes(others(board.holes()))
                         .with_walls(others(board.walls()))
                         .with_bishops(others(board.bishops()));
  const std::optional<Color> color = board.color();
  return color ? rest.with_color(*color) : rest;
}

void expect_sound_puzzle(const Board& start, const PuzzleQuery& query, std::uint64_t seed) {
  const Puzzle made = puzzle(start, query, seed, {.threads = 1});
  const Board& board = made.board();
  SCOPED_TRACE(describe(board) + ", " + name(query.goal));
  EXPECT_EQ(plain_solutions(board, query.goal), 1);
  EXPECT_TRUE(judge(board, made.solution.cells, parse_claim(name(query.goal))).holds);
  EXPECT_GT(made.solution.cells.size(), board.bishops().size());
  for (const auto& [marks, allowed] : {std::pair(&board.holes(), query.holes),
                                       {&board.walls(), query.walls},
                                       {&board.bishops(), query.bishops}}) {
    for (const Cell& cell : *marks) {
      if (start.at(cell) != Content::free) continue;
      EXPECT_TRUE(allowed);
      EXPECT_NE(plain_solutions(without_mark(board, cell), query.goal), 1) << board.name(cell);
    }
  }
}

TEST(Puzzles, HaveOneSolutionAndNoNeedlessMark) {
  const std::vector<Board> starts{
      Board::square(5).with_color(Color::black),
      Board::rectangle(4, 6).with_color(Color::white).with_walls({{2, 2}}),
      parse_board("cylinder:4x3"),
      parse_board("mobius:3x3"),
      parse_board("klein:3x3"),
      parse_board("torus:4x6").with_color(Color::black),
      parse_board("cuboid:1x1x2")};
  std::uint64_t seed = 0;
  for (const Board& start : starts) {
    for (const Goal goal : {Goal::max, Goal::dominate, Goal::tour}) {
      if (goal == Goal::tour && start.dimension() == 3) continue;
      for (int round = 0; round < 2; ++round) expect_sound_puzzle(start, {goal}, ++seed);
    }
  }
  for (const Goal goal : {Goal::max, Goal::dominate}) {
    expect_sound_puzzle(Board::rectangle(3, 4), {goal, {}, true, false, false}, 1);
    expect_sound_puzzle(Board::rectangle(3, 4), {goal, {}, false, true, false}, 2);
    expect_sound_puzzle(Board::rectangle(3, 4), {goal, {}, false, false, true}, 3);
  }
}

TEST(Puzzles, GrowHarderByTheirDecoys) {
  const Board board = Board::rectangle(3, 5);
  std::vector<Integer> decoys;
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    const Puzzle made = puzzle(board, {Goal::max, difficulty}, 7);
    decoys.push_back(made.decoys.value_or(0));
    EXPECT_EQ(decoys.back(), plain_placements(made.board(), Kind::maximal).size() - 1);
  }
  EXPECT_TRUE(std::ranges::is_sorted(decoys) && decoys.front() < decoys.back());
}

TEST(Puzzles, RepeatWithTheirSeedAndDifferOnASheet) {
  const std::vector<Puzzle> made = puzzles(Board::square(3), {}, 5, 12, {.threads = 3});
  EXPECT_EQ(made.front().board(), puzzle(Board::square(3), {}, 5, {.threads = 1}).board());
  for (const Puzzle& one : made)
    EXPECT_EQ(std::ranges::count(made, one.board(), &Puzzle::board), 1);
}

TEST(Puzzles, RefuseWhatCannotBeMade) {
  using enum Error::Cause;
  EXPECT_TRUE(fails_with(size_limit, "found no tour puzzle", [] {
    puzzle(Board::rectangle(2, 5).with_color(Color::black), {Goal::tour}, 1);
  }));
  EXPECT_TRUE(
      fails_with(size_limit, "only 1 different", [] { puzzles(Board::square(1), {}, 1, 2); }));
  EXPECT_TRUE(fails_with(size_limit, "the limit", [] { puzzle(parse_board("1e30"), {}, 1); }));
  EXPECT_TRUE(fails_with(bad_input, "colour", [] { puzzle(Board::square(4), {Goal::tour}, 1); }));
  EXPECT_TRUE(fails_with(time_limit, "time limit",
                         [] { puzzle(Board::square(8), {}, 1, {.time_limit = 0}); }));
}

TEST(RandomBoards, HaveTheirSharesExactlyAndEveryChoiceAlike) {
  const Board board =
      bishops::random_board(parse_board("cube:5").with_bishops({{0, 1, 1}}), {0.1, 0.3}, 1);
  EXPECT_EQ(board.holes().size(), 15);
  EXPECT_EQ(board.walls().size(), 45);
  EXPECT_EQ(bishops::random_board(Board::square(3), {0.5, 0.5}, 1).cell_count(), 0);
  std::map<std::string, int> seen;
  for (int seed = 0; seed < 6000; ++seed)
    ++seen[describe(bishops::random_board(Board::square(2), {0.25, 0.25}, seed))];
  EXPECT_EQ(seen.size(), 12);
  for (const auto& [name, times] : seen) EXPECT_NEAR(times, 500, 100) << name;
  EXPECT_TRUE(fails_with(Error::Cause::bad_input, "together", [] {
    bishops::random_board(Board::square(3), {0.6, 0.6}, 1);
  }));
}

}  // namespace
}  // namespace bishops::test
