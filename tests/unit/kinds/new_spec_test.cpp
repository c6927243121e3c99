// A kind that the library lacks, written as docs/architecture.md says: each bishop is defended by
// another.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "solvers/count/kinds/exhaustive.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "solvers/count/kinds/solve.hpp"
#include "solvers/count/kinds/sweep/degree_rules.hpp"
#include "tests/support/plain_kinds.hpp"

namespace bishops::kinds {
namespace {

bool is_defended(const Position& position) {
  return (position.bishops & ~position.attacked) == 0;
}

class DefendedRules final : public DegreeRules {
  void place(const Step& step, const SweepState& state, std::vector<Move>& moves) const override {
    add_in_roles(step, state, {Role::leaf, Role::hub}, moves);
    add_in_roles(step, state, {Role::hub, Role::leaf}, moves);
    add_in_roles(step, state, {Role::hub, Role::hub}, moves);
  }
  void leave_free(const Step&, const SweepState& state, std::vector<Move>& moves) const override {
    moves.push_back({state, false});
  }
};

constexpr KindSpec defended_spec{.name = "defended",
                                 .components = Across::product,
                                 .exhaustive = count_sets<is_defended>,
                                 .rules = rules_of<DefendedRules>};

/// Element k holds the sets of k cells, in ascending order.
std::vector<std::vector<std::uint32_t>> plain_defended_sets(const Board& board) {
  const test::PlainBoard plain(board);
  const test::Definitions definitions(plain);
  std::uint32_t placed = 0;
  for (const Cell& cell : board.bishops()) placed |= 1U << plain.index(cell);
  std::vector<std::vector<std::uint32_t>> sets(plain.cells.size() + 2);
  for (std::uint32_t set = 0; set <= definitions.all(); ++set) {
    if ((set & placed) != placed || (definitions.attacked(set) & set) != set) continue;
    sets[std::popcount(set)].push_back(set);
  }
  return sets;
}

std::vector<std::uint32_t> listed_defended_sets(const Board& board, const Size& size) {
  const Job job;
  const DiagonalGraph graph = diagonal_graph(board, job);
  const auto source = list(board, graph, defended_spec, size, job);
  std::vector<std::uint32_t> sets;
  while (const CellIndices* const cells = source->next()) {
    sets.push_back(0);
    for (const std::uint32_t cell : *cells) sets.back() |= 1U << cell;
  }
  std::ranges::sort(sets);
  return sets;
}

void expect_defended_sets(const Board& board, Approach approach) {
  SCOPED_TRACE(test::describe(board));
  const auto sets = plain_defended_sets(board);
  const auto tally = [&](Request::Wanted wanted, std::optional<std::uint64_t> mod = {}) {
    return solve(board, {&defended_spec, wanted, {}, mod}, approach, Job({.threads = 1}));
  };
  const Tally by_size = tally(Request::Wanted::by_size);
  std::size_t total = 0;
  for (std::size_t size = 0; size < sets.size(); ++size) {
    EXPECT_EQ(by_size.at(size), sets[size].size());
    EXPECT_EQ(listed_defended_sets(board, size), sets[size]);
    total += sets[size].size();
  }
  EXPECT_EQ(tally(Request::Wanted::total).at(0), total);
  EXPECT_EQ(tally(Request::Wanted::total, 7).at(0), total % 7);
  EXPECT_EQ(listed_defended_sets(board, {}).size(), total);
  const std::int64_t fewest = by_size.least;
  const std::int64_t most = std::max<std::int64_t>(by_size.window().most, 0);
  EXPECT_EQ(tally(Request::Wanted::fewest).at(fewest), sets[fewest].size());
  EXPECT_EQ(tally(Request::Wanted::most, 2).at(most), sets[most].size() % 2);
  EXPECT_EQ(listed_defended_sets(board, Size::min()), sets[fewest]);
  EXPECT_EQ(listed_defended_sets(board, Size::max()), sets[most]);
}

TEST(ANewKind, NeedsOnlyItsDefinitionAndItsRules) {
  std::mt19937_64 random(57);
  for (int round = 0; round < 90; ++round) {
    const Board board = test::random_board(random, 5, 11, round % 2 == 0);
    expect_defended_sets(board, {.double_check = true});
    expect_defended_sets(board, {.forced = Method::sweep});
  }
  for (int n = 0; n <= 3; ++n) expect_defended_sets(Board::square(n), {Method::exhaustive});
}

TEST(ANewKind, EveryKindHasItsOwnNameAndBothMethods) {
  EXPECT_EQ(kind_names().size(), every_kind().size());
  for (const Kind kind : every_kind()) EXPECT_EQ(parse_kind(name(kind)), kind);
  for (const Kind kind : test::all_kinds()) EXPECT_NE(spec(kind).exhaustive, nullptr);
  EXPECT_THROW(spec(static_cast<Kind>(every_kind().size())), Error);
}

}  // namespace
}  // namespace bishops::kinds
