// Dynamic programming over tree decompositions, by each of its routes alone.
#include <gtest/gtest.h>

#include <numeric>

#include "solvers/count/kinds/combine.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "solvers/count/kinds/solve.hpp"
#include "solvers/count/kinds/tree/model.hpp"
#include "solvers/count/kinds/tree/routes.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_kinds.hpp"

namespace bishops::kinds {
namespace {

constexpr std::uint64_t large_modulus = (std::uint64_t{1} << 63) - 25;

std::vector<Kind> kinds_with_trees() {
  std::vector<Kind> kinds = every_kind();
  std::erase_if(kinds, [](Kind kind) { return spec(kind).tree == nullptr; });
  return kinds;
}

/// The board's answer by each route that the planner offers.
std::vector<Tally> by_each_route(const Board& board, const Request& request, std::uint64_t seed) {
  const Job job({.threads = 2});
  std::vector<std::vector<TallyPower>> answers;
  for (const Subboard& subboard : subboards_of(board, *request.kind, job)) {
    const auto decomposition = tree_decomposition(subboard.neighbors, 20, job, seed);
    if (!decomposition) throw std::logic_error("the test's board is too wide");
    BranchDecomposition tree(subboard.edges, *decomposition, job);
    const Growth growth = growth_for(request);
    if (seed % 3 == 0) {
      tree.anneal([&](const JoinShape& shape) { return growth.products(shape); }, 128, seed, job);
    }
    const Contraction contraction = contraction_of(tree);
    std::vector<RoutePlan> plans = plan_routes(subboard, contraction, request, 1, job);
    answers.resize(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i) {
      if (seed % 8 == 0) plans[i].workers = 2;
      if (seed % 4 == 1) plans[i].lanes = 1;
      answers[i].push_back(
          {follow_route(subboard, contraction, request, plans[i], job), subboard.copies});
    }
  }
  if (answers.empty()) answers.emplace_back();
  std::vector<Tally> tallies;
  tallies.reserve(answers.size());
  for (auto& parts : answers) tallies.push_back(combine(std::move(parts), request, job));
  return tallies;
}

/// `exact` has no zeros at its ends.
void expect_routes_give(const Board& board, Kind kind, const Tally& exact,
                        std::optional<std::uint64_t> mod, std::uint64_t seed) {
  SCOPED_TRACE(test::describe(board) + ", " + name(kind) + ", modulo " +
               std::to_string(mod.value_or(0)));
  const auto answers = [&](Request::Wanted wanted, Window sizes = {}) {
    return by_each_route(board, {&spec(kind), wanted, sizes, mod}, seed);
  };
  const auto reduced = [&](const mpz_class& count) -> mpz_class {
    return mod ? count % to_mpz(*mod) : count;
  };
  const auto expect_part = [&](const std::vector<Tally>& tallies, Window sizes) {
    sizes = sizes.within(exact.window());
    Polynomial counts;
    for (std::int64_t k = sizes.least; k <= sizes.most; ++k) counts.push_back(reduced(exact.at(k)));
    for (const Tally& tally : tallies) {
      EXPECT_EQ(tally.counts, counts);
      EXPECT_EQ(tally.least, counts.empty() ? 0 : sizes.least);
    }
  };
  const auto [least, most] = exact.window();
  expect_part(answers(Request::Wanted::by_size), {});
  expect_part(answers(Request::Wanted::fewest), {least, least});
  expect_part(answers(Request::Wanted::most), {most, most});
  for (const std::int64_t k : {least / 2, (least + most + 1) / 2}) {
    for (const Tally& tally : answers(Request::Wanted::by_size, {k, k})) {
      EXPECT_EQ(tally.at(k), reduced(exact.at(k)));
    }
  }
  const mpz_class total = std::accumulate(exact.counts.begin(), exact.counts.end(), mpz_class());
  for (const Tally& tally : answers(Request::Wanted::total)) EXPECT_EQ(tally.at(0), reduced(total));
}

std::optional<std::uint64_t> modulus_for(int round) {
  // None; too small to interpolate in; composite; and the two ends of the range.
  const std::optional<std::uint64_t> moduli[] = {{}, 2, 1009 * 1013, {}, large_modulus, 1, 17};
  return moduli[round % std::size(moduli)];
}

TEST(KindsOverTrees, AgreeWithTheDefinitionsOnEveryShape) {
  std::mt19937_64 random(58);
  for (int round = 0; round < 140; ++round) {
    const Board plain = test::random_board(random, 6, 12, round % 2 == 0);
    for (const Kind kind : kinds_with_trees()) {
      const bool may_attack = round % 6 == 1 && !spec(kind).independent;
      const Board board = may_attack ? test::with_random_bishops(plain, random) : plain;
      Tally exact;
      for (const Integer& count : test::plain_counts(board, kind))
        exact.counts.push_back(to_mpz(count));
      expect_routes_give(board, kind, trimmed(exact, {}), modulus_for(round), round);
    }
  }
}

TEST(KindsOverTrees, AgreeWithTheSweepOnBoardsWithWalls) {
  std::mt19937_64 random(59);
  for (int round = 0; round < 14; ++round) {
    // Totals pass one prime on the strip.
    const Board board = round == 0   ? Board::rectangle(3, 44).with_color(Color::black)
                        : round == 3 ? Board(Shape::mobius, {2, 9})
                                     : test::walled_board(random, 9 + round / 4, 25);
    for (const Kind kind : kinds_with_trees()) {
      const Tally exact =
          solve(board, {&spec(kind), Request::Wanted::by_size}, {Method::sweep}, Job());
      expect_routes_give(board, kind, exact, modulus_for(round), round);
    }
  }
}

TEST(KindsOverTrees, AgreeWithTheScanOnWideTables) {
  // Wide enough for a join to have outer axes.
  const Board board = Board::square(10).with_color(Color::black);
  for (const Kind kind : kinds_with_trees()) {
    const Request request{.kind = &spec(kind), .mod = large_modulus};
    EXPECT_EQ(solve(board, request, {Method::tree}, Job()).counts,
              solve(board, request, {}, Job()).counts);
  }
}

TEST(KindsOverTrees, AreChosenForWallsAndCostLessWithAModulus) {
  std::mt19937_64 random(60);
  const Board board = test::walled_board(random, 36, 33);
  const Job job({.threads = 1});
  for (const Kind kind : kinds_with_trees()) {
    for (const bool by_size : {false, true}) {
      const Estimate exact = estimate(board, {.of = kind}, by_size, job);
      const Estimate residue = estimate(board, {.of = kind, .mod = large_modulus}, by_size, job);
      EXPECT_TRUE(exact.method.starts_with("tree decomposition")) << exact.method;
      // A total over partitions spends its time on finding the states, whatever the arithmetic.
      if (!by_size && spec(kind).tree == &partition_model) continue;
      EXPECT_LT(residue.seconds, exact.seconds) << name(kind);
    }
  }
}

TEST(KindsOverTrees, StopAtTheTimeLimit) {
  for (const Kind kind : kinds_with_trees()) {
    EXPECT_TRUE(test::fails_with(Error::Cause::time_limit, "time limit", [&] {
      solve(Board::rectangle(6, 40), {&spec(kind)}, {Method::tree}, Job({.time_limit = 0}));
    }));
  }
}

std::string remarks_on(const Board& board, Kind kind) {
  std::string said;
  count(board, {.of = kind, .mod = large_modulus, .double_check = true},
        Options{.work_limit = 5, .remark = [&](std::string_view sentence) { said += sentence; }});
  return said;
}

TEST(KindsDoubleCheck, NamesItsMethodsAndSaysWhenOnlyOneExists) {
  EXPECT_EQ(remarks_on(Board::square(9), Kind::minimal_dominating),
            "double check: 'Ferrers scan' and 'second Ferrers scan' agree");
  EXPECT_EQ(remarks_on(Board::rectangle(4, 80), Kind::total_dominating),
            "double check: 'tree decomposition' and 'sweep' agree");
  std::mt19937_64 random(61);
  EXPECT_NE(remarks_on(test::walled_board(random, 50, 33), Kind::dominating)
                .find("only one method, 'tree decomposition'"),
            std::string::npos);
  EXPECT_NE(remarks_on(Board::square(18).with_holes({{5, 7}}), Kind::total_dominating)
                .find("only one method, 'sweep'"),
            std::string::npos);
}

}  // namespace
}  // namespace bishops::kinds
