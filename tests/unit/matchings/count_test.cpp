#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>

#include "arithmetic/modular.hpp"
#include "solvers/count/matchings/count.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_board.hpp"
#include "tests/support/plain_symmetry.hpp"
#include "tests/support/reference.hpp"
#include "tests/unit/matchings/plain_placements.hpp"

namespace bishops::test {
namespace {

CountQuery any_board() {
  return {.algorithm = Algorithm::general};
}

std::vector<Integer> reduced(std::vector<Integer> counts, std::uint64_t mod) {
  for (Integer& count : counts) count = to_integer(to_mpz(count) % to_mpz(mod));
  return counts;
}

Integer sum_of(const std::vector<Integer>& counts) {
  mpz_class sum;
  for (const Integer& count : counts) sum += to_mpz(count);
  return to_integer(sum);
}

/// Every way to ask about `board` must agree with `expected`, its counts by size.
void expect_counts(const Board& board, const std::vector<Integer>& expected, CountQuery query) {
  SCOPED_TRACE(describe(board));
  const auto exact_or_reduced = [&](const std::vector<Integer>& counts) {
    return query.mod ? reduced(counts, *query.mod) : counts;
  };
  const std::vector<Integer> counts = exact_or_reduced(expected);
  ASSERT_EQ(count_by_size(board, query), counts);
  EXPECT_EQ(count(board, query), exact_or_reduced({sum_of(expected)})[0]);
  for (std::size_t k = 0; k <= counts.size(); ++k) {
    query.k = k;
    EXPECT_EQ(count(board, query), k < counts.size() ? counts[k] : 0) << "k = " << k;
  }
  query.k = Size::max();
  EXPECT_EQ(count(board, query), counts.back());
  query.k = Size::min();
  EXPECT_EQ(count(board, query), counts[board.bishops().size()]);
}

TEST(GeneralCount, AgreesWithTheReferenceTable) {
  for (const ReferenceBoard& entry : reference_boards()) {
    expect_counts(entry.board, entry.counts, {});
    EXPECT_EQ(count_by_size(entry.board, {.algorithm = Algorithm::general, .double_check = true}),
              entry.counts);
  }
}

TEST(GeneralCount, CompleteGraphsAgreeWithTheRankedTable) {
  // Sides of each parity give cliques and complete bipartite graphs, with parallel cells.
  for (const char* name : {"klein:24x12", "klein:21x42", "klein:30x45", "torus:14x28", "torus:9x9",
                           "mobius:27x9", "cuboid:10x21x37"}) {
    const Board board = parse_board(name);
    const std::vector<Integer> counts = count_by_size(board, {.algorithm = Algorithm::ranked});
    expect_counts(board, counts, {});
    expect_counts(board, counts, {.mod = 1000, .algorithm = Algorithm::general});
  }
  for (const char* name : {"klein:100000x100000", "klein:100001x100001", "torus:100000x100000"}) {
    EXPECT_EQ(estimate(parse_board(name), {.mod = 7}).method, "complete graph");
  }
}

TEST(GeneralCount, AgreesWithPublishedSequences) {
  using Term = std::function<Integer(int)>;
  const auto on = [](Shape shape, int rows, int columns, const Size& k) {
    return columns == 0 ? Integer(1) : count(Board(shape, {rows, columns}), {.k = k});
  };
  const auto strip = [&](int k) -> Term {
    return [=](int n) { return on(Shape::rectangle, k, n, k); };
  };
  const auto torus = [&](int k) -> Term {
    return [=](int n) { return on(Shape::torus, n, n, k); };
  };
  const std::vector<std::pair<std::string, Term>> sequences{
      {"A172207", strip(3)},
      {"A172208", strip(4)},
      {"A172210", strip(5)},
      {"A172211", strip(6)},
      {"A199033", [&](int n) { return on(Shape::rectangle, 2, 2 * n, n); }},
      {"A287120", [&](int n) { return on(Shape::rectangle, 3, n, {}); }},
      {"A286810", [&](int n) { return on(Shape::cylinder, 2, 2 * n, {}); }},
      {"A287168", [&](int n) { return on(Shape::cylinder, 3, 2 * n, {}); }},
      {"A177755", torus(2)},
      {"A177756", torus(3)},
      {"A177757", torus(4)},
      {"A177758", torus(5)},
      {"A177759", torus(6)},
      {"A178140", torus(7)},
      {"A189789", torus(8)},
      {"A189790", [&](int n) { return on(Shape::torus, n, n, n); }},
      {"A189791", [&](int n) { return on(Shape::torus, 2 * n, 2 * n, n); }},
      {"A215943", [&](int n) { return on(Shape::torus, n, n, {}); }}};
  for (const auto& [id, term] : sequences) {
    const PublishedSequence sequence = published(id);
    for (int index = 0; index < std::ssize(sequence.terms); ++index) {
      EXPECT_EQ(term(sequence.offset + index), sequence.terms[index]) << id << " " << index;
    }
  }
}

TEST(GeneralCount, AgreesWithPlainSearchOnRandomBoards) {
  std::mt19937_64 random(4);
  for (int round = 0; round < 500; ++round) {
    const Board board = random_board(random, 7, 24, true);
    using enum Algorithm;
    const std::array algorithms{automatic, general, exhaustive, ranked, dense, tree};
    CountQuery query{.algorithm = algorithms[round % 6], .double_check = round % 7 < 2};
    if (round % 5 == 0) query.mod = 1 + random() % 12;
    expect_counts(board, sizes_of(plain_placements(board)), query);
  }
}

TEST(GeneralCount, AgreesWithPlainSearchUpToSymmetry) {
  std::mt19937_64 random(5);
  for (int round = 0; round < 300; ++round) {
    const Board board = random_symmetric_board(random, 18);
    CountQuery query{.up_to_symmetry = true, .double_check = round % 4 == 0};
    if (round % 7 == 0) query.algorithm = Algorithm::exhaustive;
    if (round % 7 == 1) query.algorithm = Algorithm::dense;
    if (round % 7 == 2) query.algorithm = Algorithm::tree;
    if (round % 3 == 0) query.mod = 1 + random() % 16;
    expect_counts(board, sizes_of(plain_placements(board, true)), query);
  }
}

TEST(GeneralCount, AgreesWithTheSquareMethods) {
  for (const int n : {0, 1, 2, 13, 40, 75}) {
    EXPECT_EQ(count_by_size(Board::square(n), any_board()), count_by_size(Board::square(n)));
  }
}

TEST(GeneralCount, LongCountsSurviveEveryModulusAndWindow) {
  for (const char* name : {"5x40", "14x17", "mobius:4x21", "klein:30x30", "cuboid:3x5x8"}) {
    const Board board = parse_board(name);
    const std::vector<Integer> counts = count_by_size(board, {.double_check = true});
    expect_counts(board, counts, {});
    for (const std::uint64_t mod : {1ULL, 1ULL << 32, (1ULL << 63) - 1}) {
      EXPECT_EQ(count_by_size(board, {.mod = mod}), reduced(counts, mod)) << name;
    }
  }
}

TEST(GeneralCount, DividesBurnsidesSumUnderAnyModulus) {
  for (const char* name : {"41", "4x70", "cube:5"}) {
    const Board board = parse_board(name);
    const std::vector<Integer> counts = count_by_size(board, {.up_to_symmetry = true});
    for (const std::uint64_t mod : {48ULL, 1ULL << 62, (1ULL << 63) - 2}) {
      EXPECT_EQ(count_by_size(board, {.mod = mod, .up_to_symmetry = true}), reduced(counts, mod));
    }
  }
}

TEST(GeneralCount, ShortcutsAgreeWithTheEngine) {
  for (const char* name :
       {"1x50", "3x91", "90x3", "cylinder:3x90", "cylinder:2x71", "mobius:3x90", "mobius:4x121",
        "mobius:2x70", "torus:12x18", "cylinder:15x10", "cylinder:9x9", "cylinder:1x1",
        "cylinder:1x2", "11x14", "16x13", "13x21", "14x20", "torus:15x35"}) {
    std::vector<Board> boards{parse_board(name)};
    try {
      for (const Color color : {Color::black, Color::white}) {
        boards.push_back(boards[0].with_color(color));
      }
    } catch (const Error&) {
      ASSERT_EQ(boards.size(), 1);  // this surface has no colours
    }
    for (const Board& board : boards) {
      const std::vector<Integer> counts = count_by_size(board, any_board());
      for (std::size_t k = 0; k < std::min<std::size_t>(7, counts.size()); ++k) {
        EXPECT_EQ(count(board, {.k = k, .double_check = true}), counts[k]) << describe(board) << k;
      }
    }
  }
}

TEST(GeneralCount, TallBandsAgreeWithTheirCells) {
  for (const Board& board : regular_boards(26, 0)) {
    const bool is_band = board.shape() == Shape::cylinder || board.shape() == Shape::mobius;
    if (!is_band || board.sides()[1] > Integer(5) || !board.has({1, 1})) continue;
    // Placements either use the first cell or avoid it, and marks force the way through the cells.
    std::vector<Integer> counts = count_by_size(board.with_holes({{1, 1}}));
    const std::vector<Integer> with = count_by_size(board.with_bishops({{1, 1}}));
    counts.resize(std::max(counts.size(), with.size()));
    for (std::size_t k = 0; k < with.size(); ++k) counts[k] = sum_of({counts[k], with[k]});
    EXPECT_EQ(count_by_size(board), counts) << describe(board);
  }
  EXPECT_EQ(count(parse_board("mobius:1e18x7"), {.k = 1}), Integer::parse("7e18"));
}

TEST(GeneralCount, CountsAFewBishopsOnHugeBoards) {
  // Of the pairs of cells on 2×n, 2(n−1) attack each other.
  const mpz_class n("1000000000000000000000000000000");
  EXPECT_EQ(count(Board::rectangle(2, to_integer(n)), {.k = 2}),
            to_integer(n * (2 * n - 1) - 2 * (n - 1)));
  // A bishop on an odd torus covers 2n−1 cells.
  const mpz_class odd = n + 1;
  EXPECT_EQ(count(Board(Shape::torus, {to_integer(odd), to_integer(odd)}), {.k = 2}),
            to_integer(odd * odd * n * n / 2));
  const Board huge = Board::square(3'000'001).with_color(Color::white);
  EXPECT_EQ(matchings::count(huge, {.k = 3}, Job()), count(huge, {.k = 3}));
  const Board square = Board::square(150);
  for (const int k : {3, 5}) {
    EXPECT_EQ(count(square, {.k = k, .algorithm = Algorithm::general}), count(square, {.k = k}));
  }
}

TEST(GeneralCount, TakesMoreThanAWordOfCellsOnOneDiagonal) {
  const Board board = parse_board("klein:6000000000018x6000000000006");
  const std::vector<Integer> counts = count_by_size(board, {.double_check = true});
  EXPECT_EQ(counts[1], board.cell_count());
  expect_counts(board, counts, {});
}

TEST(GeneralCount, KnowsWhenThereIsNothingToCount) {
  EXPECT_EQ(count(parse_board("300x900"), {.k = 1199}), 0);
  EXPECT_EQ(count(parse_board("300x900"), {.k = Integer::parse("1e100")}), 0);
  EXPECT_EQ(count(parse_board("1e30x1e31"), {.k = 0}), 1);
  for (const Board& board : {parse_board("0x1e30"), Board::square(1).with_holes({{1, 1}})}) {
    expect_counts(board, {1}, {});
    expect_counts(board, {1}, {.up_to_symmetry = true});
  }
}

TEST(GeneralCount, RefusesWhatItCannotDo) {
  using enum Error::Cause;
  for (const char* name : {"120x197", "3000x8000"}) {
    EXPECT_TRUE(fails_with(size_limit, "out of reach", [&] { count(parse_board(name)); }));
  }
  EXPECT_TRUE(fails_with(size_limit, "is available", [] {
    count_by_size(parse_board("16x100"), {}, {.memory_limit = 100'000});
  }));
  EXPECT_TRUE(fails_with(size_limit, "out of reach",
                         [] { count(parse_board("torus:1e12x1e12"), {.k = Size::max()}); }));
  EXPECT_TRUE(fails_with(size_limit, "only with a time limit", [] {
    count(parse_board("32x20000"), {.mod = 7}, {.memory_limit = std::uint64_t{1} << 50});
  }));
  EXPECT_TRUE(fails_with(size_limit, "exhaustive",
                         [] { count(Board::square(20), {.algorithm = Algorithm::exhaustive}); }));
  for (const Size& k : {Size(), Size(0), Size(2), Size(99), Size::max(), Size::min()}) {
    EXPECT_TRUE(fails_with(bad_input, "attack each other", [&] {
      count(Board::square(4).with_bishops({{1, 1}, {3, 3}}), {.k = k});
    }));
  }
}

TEST(GeneralCount, ThreadsChangeNothingAndProgressIsReported) {
  const Board board = parse_board("16x60");
  std::vector<double> reports;
  const Options one{.threads = 1, .progress = [&](auto, double done) { reports.push_back(done); }};
  EXPECT_EQ(count_by_size(board, {}, one), count_by_size(board, {}, {.threads = 3}));
  EXPECT_FALSE(reports.empty());
  EXPECT_TRUE(std::ranges::is_sorted(reports));
}

TEST(GeneralCount, EveryMethodStopsWhenItIsCancelled) {
  using enum Algorithm;
  for (const Algorithm algorithm : {automatic, ranked, dense, tree}) {
    bool counting = false;
    const Options options{.progress = [&](auto, auto) { counting = true; },
                          .cancelled = [&] { return counting; }};
    EXPECT_TRUE(fails_with(Error::Cause::cancelled, "", [&] {
      count_by_size(parse_board(algorithm == automatic ? "18x300" : "12x200"),
                    {.algorithm = algorithm}, options);
    }));
  }
}

TEST(GeneralCount, LargeDenseTablesAreSlicedAndShared) {
  const CountQuery dense{.mod = 2'147'483'647, .algorithm = Algorithm::dense};
  const CountQuery ranked{.mod = dense.mod, .algorithm = Algorithm::ranked};
  for (const char* name : {"cube:48", "34x54"}) {
    const std::vector<Integer> expected = count_by_size(parse_board(name), ranked);
    for (const unsigned threads : {1, 3}) {
      EXPECT_EQ(count_by_size(parse_board(name), dense, {.threads = threads}), expected) << name;
    }
  }
  const Board strip = parse_board("23x60").with_color(Color::black);
  EXPECT_EQ(count(strip, dense, {.threads = 3}), count(strip, {.mod = dense.mod}));
}

Board with_random_walls(int side, int percent, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<Cell> walls;
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) {
      if (static_cast<int>(random() % 100) < percent) walls.push_back({row, column});
    }
  }
  return Board::square(side).with_walls(walls);
}

TEST(GeneralCount, TreesAgreeWithTheRankedTableAmongWalls) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Board board = with_random_walls(24, 25, seed);
    const std::vector<Integer> counts = count_by_size(board, {.algorithm = Algorithm::ranked});
    EXPECT_EQ(count_by_size(board, {.algorithm = Algorithm::tree}), counts);
    EXPECT_EQ(count(board, {.algorithm = Algorithm::tree}), sum_of(counts));
    EXPECT_EQ(count(board, {.mod = Modulus::largest, .algorithm = Algorithm::tree}),
              reduced({sum_of(counts)}, Modulus::largest)[0]);
  }
}

TEST(GeneralCount, LargeBoardsWithWallsAreCountedAndSampled) {
  // A placement either uses a cell or avoids it, and the three boards have different trees.
  const Board board = with_random_walls(120, 36, 1);
  Cell cell{60, 60};
  while (!board.has(cell)) ++cell.y;
  EXPECT_EQ(count(board),
            sum_of({count(board.with_holes({cell})), count(board.with_bishops({cell}))}));
  const Answer drawn = sample(board, {}, 1);
  EXPECT_GT(drawn.cells.size(), 1000);
  EXPECT_TRUE(verify(drawn).accepted);
}

TEST(GeneralCount, ADoubleCheckNamesItsMethods) {
  const auto remark_on = [](const Board& board, CountQuery query) {
    std::string said;
    query.double_check = true;
    count(board, query, {.remark = [&](std::string_view sentence) { said = sentence; }});
    return said;
  };
  EXPECT_EQ(remark_on(parse_board("14x60"), {.mod = 7}),
            "double check: 'strip table' and 'dense table' agree");
  EXPECT_EQ(remark_on(parse_board("14x60"), {.mod = 7, .algorithm = Algorithm::dense}),
            "double check: 'dense table' and 'tree' agree");
  EXPECT_NE(remark_on(parse_board("3x1e9"), {.k = 5}).find("only one method, 'long-strip formula'"),
            std::string::npos);
}

TEST(CountUpToSymmetry, AgreesWithKnownValues) {
  EXPECT_EQ(count_by_size(Board::square(5), {.up_to_symmetry = true}),
            (std::vector<Integer>{1, 6, 36, 153, 364, 447, 264, 64, 6}));
  const PublishedSequence sequence = published("A005418");
  for (std::size_t n = 2; n - 2 < sequence.terms.size(); ++n) {
    EXPECT_EQ(count(Board::square(n), {.k = Size::max(), .up_to_symmetry = true}),
              sequence.terms[n - 2]);
  }
}

TEST(CountUpToSymmetry, AgreesWithExhaustiveSearchOnLargerBoards) {
  for (const char* name : {"6", "cube:3", "cuboid:2x2x3", "cuboid:1x3x3", "cuboid:2x3x4"}) {
    const Board board = parse_board(name);
    EXPECT_EQ(count_by_size(board, {.up_to_symmetry = true}),
              count_by_size(board, {.up_to_symmetry = true, .algorithm = Algorithm::exhaustive}));
  }
}

TEST(CountUpToSymmetry, TheFormulaForTheMaximumAgreesWithTheEngine) {
  for (int n = 4; n <= 21; ++n) {
    const Board square = Board::square(n);
    for (const Board& board :
         {square, square.with_color(Color::black), square.with_color(Color::white)}) {
      CountQuery query{.k = Size::max(), .up_to_symmetry = true, .double_check = true};
      if (n % 3 == 0) query.mod = 12;
      const Integer by_formula = count(board, query);
      query.algorithm = Algorithm::general;
      EXPECT_EQ(by_formula, count(board, query)) << describe(board);
    }
  }
  EXPECT_EQ(count(Board::square(1'000'000), {.k = 1'999'998, .up_to_symmetry = true}),
            to_integer((mpz_class(1) << 999'997) + (mpz_class(1) << 499'998)));
}

}  // namespace
}  // namespace bishops::test
