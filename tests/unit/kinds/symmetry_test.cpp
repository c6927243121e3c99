// Counting up to symmetry.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "arithmetic/big.hpp"
#include "board/symmetry.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_kinds.hpp"
#include "tests/support/plain_symmetry.hpp"

namespace bishops::test {
namespace {

/// The least image of each placement, by size.
std::vector<Integer> plain_classes(const Board& board, const std::vector<CellMap>& group,
                                   Kind kind) {
  const PlainBoard plain(board);
  std::vector<std::vector<std::uint32_t>> images;
  for (const CellMap& motion : group) {
    std::vector<std::uint32_t>& bits = images.emplace_back();
    for (const Cell& cell : plain.cells) bits.push_back(1U << plain.index(motion.at(cell)));
  }
  std::vector<std::uint64_t> counts(1);
  for (const std::uint32_t set : plain_placements(board, kind)) {
    const auto lessens = [&](const std::vector<std::uint32_t>& bits) {
      std::uint32_t image = 0;
      for (std::uint32_t rest = set; rest != 0; rest &= rest - 1)
        image |= bits[std::countr_zero(rest)];
      return image < set;
    };
    if (std::ranges::any_of(images, lessens)) continue;
    counts.resize(std::max<std::size_t>(counts.size(), std::popcount(set) + 1));
    ++counts[std::popcount(set)];
  }
  return {counts.begin(), counts.end()};
}

void expect_classes(const Board& board, std::uint64_t mod) {
  const std::vector<CellMap> group = plain_symmetries(board);
  for (const Kind kind : all_kinds()) {
    SCOPED_TRACE(describe(board) + ", " + name(kind));
    const std::vector<Integer> exact = plain_classes(board, group, kind);
    const auto classes = [&](const Size& size, std::optional<std::uint64_t> modulus = {}) {
      return to_mpz(count(board, {size, kind, modulus, true}, {.threads = 1}));
    };
    mpz_class total;
    for (const Integer& value : exact) total += to_mpz(value);
    const auto least = std::ranges::find_if(exact, [](const Integer& value) { return value != 0; });
    EXPECT_EQ(count_by_size(board, {.of = kind, .up_to_symmetry = true, .double_check = mod == 2},
                            {.threads = 1}),
              exact);
    EXPECT_EQ(classes({}, mod), total % to_mpz(mod));
    EXPECT_EQ(classes(Size::min()), least == exact.end() ? 0 : to_mpz(*least));
    EXPECT_EQ(classes(Size::max(), mod), to_mpz(exact.back()) % to_mpz(mod));
    EXPECT_EQ(classes(exact.size() / 2), to_mpz(exact[exact.size() / 2]));
  }
}

TEST(KindsUpToSymmetry, AgreeWithTheImagesOfEachPlacement) {
  std::mt19937_64 random(62);
  for (int round = 0; round < 150; ++round) {
    const Board board = random_symmetric_board(random, 12);
    EXPECT_NO_THROW(expect_classes(board, round % 2 == 0 ? 1'000'003 : 2 + round % 7))
        << describe(board);
  }
  for (int n = 0; n <= 3; ++n) expect_classes(Board::square(n), 2);
  expect_classes(Board::square(5).with_color(Color::black), 1000);
  expect_classes(Board(Shape::cuboid, {1, 1, 2}), 1000);
  expect_classes(Board(Shape::cylinder, {1, 5}).with_color(Color::black), 1000);
}

TEST(KindsUpToSymmetry, BurnsideAgreesWithListingOnLargerBoards) {
  for (const char* name : {"5", "4x6", "torus:4x4", "torus:3x6", "cylinder:3x6", "mobius:4x4",
                           "klein:4x4", "cuboid:1x2x2"}) {
    for (const Kind kind : all_kinds()) {
      const Board board = parse_board(name);
      const Size size = count(board, {.of = kind}) < Integer(20'000) ? Size() : Size(4);
      EXPECT_EQ(count(board, {size, kind, {}, true}),
                count(board, {size, kind, {}, true, Algorithm::exhaustive}))
          << name << ", " << bishops::name(kind);
    }
  }
}

TEST(KindsUpToSymmetry, TheFormulasForMaximalPlacementsAgreeWithTheSweep) {
  for (int n = 4; n <= 13; ++n) {
    const Board square = Board::square(n);
    for (const Board& board :
         {square, square.with_color(n % 4 < 2 ? Color::black : Color::white)}) {
      CountQuery formulas{.of = Kind::maximal, .up_to_symmetry = true};
      CountQuery sweep{
          .of = Kind::maximal, .up_to_symmetry = true, .algorithm = Algorithm::general};
      EXPECT_EQ(count_by_size(board, formulas), count_by_size(board, sweep)) << describe(board);
      formulas.k = sweep.k = n % 3 == 0 ? Size() : n % 3 == 1 ? Size::min() : Size(n + 1);
      formulas.mod = sweep.mod = 1'000'000;
      EXPECT_EQ(count(board, formulas), count(board, sweep)) << describe(board);
    }
  }
}

TEST(KindsUpToSymmetry, CountsAgreeWithLists) {
  for (const Board& board :
       {Board::rectangle(4, 6), Board(Shape::cuboid, {1, 2, 2}), Board(Shape::torus, {4, 4}),
        Board::square(5).with_bishops({{3, 3}})}) {
    for (const Kind kind : all_kinds()) {
      std::set<std::vector<Cell>> listed;
      for (const auto& cells : placements(board, {Size::min(), kind, true})) listed.insert(cells);
      EXPECT_EQ(count(board, {Size::min(), kind, {}, true}), listed.size());
    }
  }
}

TEST(KindsUpToSymmetry, ShiftsAreAmongTheSymmetriesOfATorus) {
  const Board torus(Shape::torus, {4, 4});
  EXPECT_EQ(symmetries(torus).size(), 128);
  EXPECT_EQ(plain_symmetries(torus).size(), 128);
  EXPECT_EQ(count(torus, {.k = 3, .up_to_symmetry = true}), 3);
}

TEST(KindsUpToSymmetry, WhatIsOutOfReachIsRefused) {
  const auto classes = [](const char* board, Algorithm algorithm = Algorithm::automatic) {
    return [=] { count(parse_board(board), {{}, Kind::dominating, {}, true, algorithm}); };
  };
  using enum Error::Cause;
  EXPECT_TRUE(fails_with(size_limit, "out of reach", classes("1500")));
  EXPECT_TRUE(fails_with(size_limit, "too many shifts", classes("torus:1000x1000")));
  EXPECT_TRUE(fails_with(size_limit, "30 million", classes("8", Algorithm::exhaustive)));
}

}  // namespace
}  // namespace bishops::test
