// The engine's parts on random multigraphs, in orders and scopes that the planner would not choose.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <random>

#include "bishops/count.hpp"
#include "board/subgraph.hpp"
#include "solvers/count/matchings/board_graph.hpp"
#include "solvers/count/matchings/complement.hpp"
#include "solvers/count/matchings/count_bits.hpp"
#include "solvers/count/matchings/methods.hpp"
#include "solvers/count/matchings/patterns/patterns.hpp"
#include "solvers/count/matchings/ranked/table.hpp"
#include "solvers/count/matchings/ryser/ryser.hpp"
#include "solvers/count/matchings/ryser/sieve.hpp"
#include "solvers/count/matchings/tree/tree.hpp"
#include "solvers/sample/history.hpp"

namespace bishops::matchings {
namespace {

ClassGraph random_class_graph(std::mt19937_64& random, bool bipartite, int weight_bits) {
  const auto maybe = [&](int one_in) -> uint128 {
    return random() % one_in != 0 ? 0 : uint128{1 + random() % 2} << weight_bits;
  };
  ClassGraph graph(1 + random() % 7);
  for (ClassId id = 0; id < graph.size(); ++id) {
    graph[id].size = 1 + random() % 2 + (id == 0 ? random() % 3 : 0);
    graph[id].loops = maybe(6);
    if (!bipartite && graph[id].size > 1) graph[id].inner = maybe(3);
    for (ClassId other = 0; other < id; ++other) {
      uint128 edges = bipartite && (id + other) % 2 == 0 ? 0 : maybe(2);
      if (edges == 0 && other + 1 == id) edges = 1;
      if (edges == 0) continue;
      graph[id].links.push_back({other, edges});
      graph[other].links.push_back({id, edges});
    }
  }
  if (graph.size() == 1) graph[0].loops = 1;
  return graph;
}

/// For each set of vertices: its first is unused, takes a loop, or pairs with another.
Tally matchings_by_subsets(const ClassGraph& graph, const Measure& measure) {
  Order classes;
  for (ClassId id = 0; id < graph.size(); ++id) classes.insert(classes.end(), graph[id].size, id);
  std::map<std::uint32_t, Polynomial> known{{0, {1}}};
  const std::function<const Polynomial&(std::uint32_t)> of = [&](auto set) -> const Polynomial& {
    if (known.contains(set)) return known[set];
    const ClassId first = classes[std::countr_zero(set)];
    const std::uint32_t rest = set & (set - 1);
    Polynomial sum = of(rest);
    const auto add = [&](std::uint32_t left, uint128 ways, std::int64_t size) {
      if (ways == 0) return;
      const Polynomial& more = of(left);
      sum.resize(std::max<std::size_t>(sum.size(), more.size() + size));
      for (std::size_t i = 0; i < more.size(); ++i) sum[i + size] += more[i] * wide_to_mpz(ways);
    };
    add(rest, graph[first].loops, measure.loop);
    for (std::size_t other = 0; other < classes.size(); ++other) {
      if ((rest >> other & 1) == 0) continue;
      add(rest ^ 1U << other, weight(graph, first, classes[other]), measure.edge);
    }
    return known[set] = sum;
  };
  return {0, of((1U << classes.size()) - 1)};
}

void expect_same(const Tally& found, const Tally& expected, const Scope& scope) {
  const Tally left = trimmed(found, scope.window, scope.modulus);
  const Tally right = trimmed(expected, scope.window, scope.modulus);
  EXPECT_EQ(left.least, right.least);
  EXPECT_TRUE(left.counts == right.counts);
}

Tally run(const Work& work, bool threaded = false) {
  const Job job({.threads = 3});
  Progress progress("counting", 1, job);
  return work.run(threaded, progress);
}

Order random_order(std::mt19937_64& random, const ClassGraph& graph) {
  Order order(graph.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::shuffle(order, random);
  return order;
}

/// Sets the window and the modulus at random, and returns all the counts.
Tally pose(std::mt19937_64& random, const ClassGraph& graph, int round, Scope& scope) {
  scope.measure = std::array<Measure, 3>{{{1, 1}, {2, 1}, {0, 0}}}[round % 3];
  Tally expected = matchings_by_subsets(graph, scope.measure);
  scope.window.most = size_bound(graph, scope.measure);
  EXPECT_GE(scope.window.most, trimmed(expected, {}).window().most);
  if (random() % 2 == 0) {
    scope.window.least = static_cast<std::int64_t>(random() % expected.counts.size());
    scope.window.most = scope.window.least + static_cast<std::int64_t>(random() % 3);
  }
  if (random() % 3 == 0) scope.modulus = to_mpz(1 + random() % 1000) << unsigned(random() % 60);
  return expected;
}

Tally by_ranked_table(const ClassGraph& graph, const Order& order, const Scope& scope) {
  SweepPlan plan{order, {.peak_words = 1}};
  for (Sweep dry(graph, order, scope); dry.next();) {
    plan.ranked.peak_words =
        std::max(plan.ranked.peak_words, dry.before().words() + dry.after().words());
  }
  return run(ranked_work(graph, scope, plan), true);
}

TEST(Engine, EveryOrderGivesTheSameCounts) {
  std::mt19937_64 random(6);
  for (int round = 0; round < 1500; ++round) {
    SCOPED_TRACE(round);
    const ClassGraph graph = random_class_graph(random, round % 2 == 0, round % 4 * 25);
    Scope scope;
    const Tally expected = pose(random, graph, round, scope);
    expect_same(by_ranked_table(graph, random_order(random, graph), scope), expected, scope);
  }
}

TEST(Engine, TheDenseTableAgreesOnEveryVectorTarget) {
  std::mt19937_64 random(16);
  const std::vector<InstructionSet> sets = usable_instruction_sets();
  for (int round = 0; round < 1200; ++round) {
    SCOPED_TRACE(round);
    // 16 vertices with 2^13 edges to each come close to the largest sum of weights.
    const ClassGraph graph = random_class_graph(random, round % 2 == 0, round % 5 == 0 ? 12 : 0);
    Scope scope;
    const Tally expected = pose(random, graph, round, scope);
    if (round % 7 == 0) scope.modulus = to_mpz((1U << 31) - random() % 3);
    const Work work = DenseMethod(graph, scope)
                          .work(random_order(random, graph), sets[random() % sets.size()], Job());
    expect_same(run(work), expected, scope);
  }
}

TEST(Engine, TheDenseTableAgreesWithTheRankedOneOnLargeTables) {
  std::mt19937_64 random(17);
  const Job job;
  const std::vector<Board> boards{
      Board::rectangle(20, 31),
      Board::rectangle(12, 30).with_holes({{3, 9}, {8, 20}}),
      Board::rectangle(14, 14).with_walls({{3, 9}, {8, 2}, {5, 5}, {9, 9}, {12, 6}}),
      Board(Shape::mobius, {6, 14}),
      Board(Shape::cylinder, {5, 24}),
      Board(Shape::klein, {40, 40}),
      Board(Shape::cuboid, {14, 14, 14})};
  for (const Board& board : boards) {
    for (const Request& request :
         {Request{}, Request{.window = {9, 9}}, Request{.window = {0, 0}, .by_size = false}}) {
      std::vector<Factor> factors;
      add_factors(open_twin_graph(board, job), {}, request, factors, job);
      assign_windows(factors, request);
      const auto& [component, unit, scope, suggested] = factors[0];
      const Order order = plan_ranked_sweep(component.graph, suggested, scope, job).order;
      const Tally expected = by_ranked_table(component.graph, order, scope);
      for (const InstructionSet set : usable_instruction_sets()) {
        SCOPED_TRACE(board.name());
        expect_same(run(DenseMethod(component.graph, scope).work(order, set, job), random() % 2),
                    expected, scope);
      }
    }
  }
}

TEST(Engine, TheDenseTableIsExactAtTheLargestSumOfWeights) {
  // A vertex of the second class has 1 + 3 × 155,344 choices; 9 times that is just below 2^22.
  for (const std::uint32_t edges : {155'344, 155'345}) {
    const ClassGraph graph{{3, 0, 0, {{1, edges}}}, {6, 0, 0, {{0, edges}}}};
    for (const std::uint64_t modulus :
         {2'147'483'647ULL, 2'147'483'629ULL, 1'000'003ULL, 2ULL, 1ULL}) {
      const Scope scope{.window = {0, 0}, .measure = {0, 0}, .modulus = to_mpz(modulus)};
      for (const InstructionSet set : usable_instruction_sets()) {
        const Work work = DenseMethod(graph, scope).work({0, 1}, set, Job());
        ASSERT_EQ(std::isinf(work.cycles), edges > 155'344);
        if (edges == 155'344) expect_same(run(work), matchings_by_subsets(graph, {0, 0}), scope);
      }
    }
  }
}

TEST(Engine, EveryTreeGivesTheSameCounts) {
  std::mt19937_64 random(18);
  const Job job;
  for (int round = 0; round < 600; ++round) {
    SCOPED_TRACE(round);
    const ClassGraph graph = random_class_graph(random, round % 2 == 0, round % 4 * 25);
    Scope scope;
    const Tally expected = pose(random, graph, round, scope);
    if (round % 7 == 0) scope.modulus = to_mpz(Modulus::largest - random() % 2);
    const TreeCost cost(scope, false);
    TreePlan plan = plan_tree(graph, cost, hopeless_cycles, round, job).value();
    // Annealing for a cost that means nothing gives trees that the planner would not choose.
    plan.tree.anneal([&](const JoinShape&) { return double(1 + random() % 3); }, round % 3 * 64,
                     round, job);
    expect_same(run(tree_work(std::move(plan), scope), true), expected, scope);
  }
}

/// Even classes against odd ones. A link has `parallel` edges, or up to that many if `mixed`.
ClassGraph random_bipartite_graph(std::mt19937_64& random, std::size_t classes, unsigned percent,
                                  unsigned parallel, bool mixed) {
  ClassGraph graph(classes);
  for (ClassId id = 0; id < classes; ++id) {
    graph[id].size = random() % 6 == 0 ? 2 : 1;
    for (ClassId other = (id + 1) % 2; other < id; other += 2) {
      if (other + 1 != id && random() % 100 >= percent) continue;
      const uint128 edges = mixed ? 1 + random() % parallel : parallel;
      graph[id].links.push_back({other, edges});
      graph[other].links.push_back({id, edges});
    }
  }
  return graph;
}

TEST(Engine, RysersFormulaCountsTheLargestMatchings) {
  std::mt19937_64 random(22);
  int tested = 0;
  for (int round = 0; round < 400; ++round) {
    SCOPED_TRACE(round);
    const ClassGraph graph =
        random_bipartite_graph(random, 2 + random() % 13, 20 + random() % 81, 1 + round % 12, true);
    Scope scope;
    const Tally expected = pose(random, graph, 0, scope);
    const Work work = ryser_work(graph, scope, round % 2 == 0);
    if (std::isinf(work.cycles)) continue;
    ++tested;
    expect_same(run(work), expected, scope);
  }
  EXPECT_GT(tested, 250);
}

TEST(Engine, RysersFormulaAgreesWithATable) {
  std::mt19937_64 random(23);
  int long_counts = 0;
  for (int round = 0; round < 30; ++round) {
    SCOPED_TRACE(round);
    const ClassGraph graph = random_bipartite_graph(random, 30 + round % 4, 70, 7, round % 3 == 0);
    const std::int64_t most = size_bound(graph, {});
    const Scope scope{.window = {most - round % 3, most}};
    const Work work = ryser_work(graph, scope, false);
    if (std::isinf(work.cycles)) continue;
    const Tally expected =
        by_ranked_table(graph, plan_ranked_sweep(graph, {}, scope, Job()).order, scope);
    long_counts += bit_length(expected.at(scope.window.least)) > 96 ? 1 : 0;
    expect_same(run(work, true), expected, scope);
  }
  EXPECT_GT(long_counts, 0);
}

TEST(Engine, RysersFormulaIsExactPast128Bits) {
  // Five edges join each row to each column but its own, so the matchings are derangements.
  constexpr ClassId side = 24;
  ClassGraph graph(2 * std::size_t{side});
  mpz_class derangements = 1;
  for (ClassId row = 0; row < side; ++row) {
    derangements = derangements * (row + 1) + (row % 2 == 0 ? -1 : 1);
    for (ClassId column = side; column < 2 * side; ++column) {
      if (column == side + row) continue;
      graph[row].links.push_back({column, 5});
      graph[column].links.push_back({row, 5});
    }
  }
  const mpz_class expected = derangements * power_of(5, side);
  ASSERT_GT(bit_length(expected), 128);
  EXPECT_EQ(run(ryser_work(graph, {.window = {side, side}}, false), true).at(side), expected);
}

TEST(Engine, TheSieveAgreesWithEveryTermAtEveryWidth) {
  std::mt19937_64 random(25);
  constexpr int rows = 11;
  for (const int columns : {11, 32, 33, 40, 41, 64}) {
    std::vector<MatrixRow> entries(rows, MatrixRow(columns));
    for (MatrixRow& row : entries) {
      for (int& entry : row) entry = static_cast<int>(random() % 7);
    }
    const PaddedMatrix matrix(entries, rows);
    const MatrixRow offsets = common_sums(matrix, 64, 0);
    const int spare = matrix.spare_rows / 2;
    std::array<mpz_class, 2> expected;
    for (unsigned set = 0; set < 1U << rows; ++set) {
      mpz_class term = 1;
      for (int column = 0; column < columns; ++column) {
        int factor = spare - offsets[column];
        for (int row = 0; row < rows; ++row)
          factor += (set >> row & 1) != 0 ? entries[row][column] : 0;
        term *= factor;
      }
      expected[std::popcount(set) % 2] += term;
    }
    const RyserSieve sieve(matrix, offsets);
    for (const auto ring : {RyserSieve::Ring::modulo_2_to_128, RyserSieve::Ring::modulo_prime}) {
      const mpz_class modulus =
          ring == RyserSieve::Ring::modulo_prime ? to_mpz(RyserSieve::prime) : power_of(2, 128);
      RyserSieve::Sums sums{};
      sieve.add_terms(0, 1, spare, ring, sums);
      sieve.add_terms(1, sieve.blocks(), spare, ring, sums);
      for (const int parity : {0, 1}) {
        EXPECT_EQ((wide_to_mpz(sums[parity]) - expected[parity]) % modulus, 0) << columns;
      }
    }
  }
}

TEST(Engine, TheComplementGivesTheSameCounts) {
  std::mt19937_64 random(24);
  int tested = 0;
  for (int round = 0; round < 400; ++round) {
    SCOPED_TRACE(round);
    const ClassGraph graph =
        random_bipartite_graph(random, 3 + random() % 11, 75, 1 + random() % 3, round % 10 == 0);
    Scope scope;
    const Tally expected = pose(random, graph, round, scope);
    const Work work = complement_work(graph, scope, hopeless_cycles, round % 4 == 0, Job());
    if (std::isinf(work.cycles)) continue;
    ++tested;
    expect_same(run(work), expected, scope);
  }
  EXPECT_GT(tested, 150);
}

TEST(Engine, CountsStayWithinTheirBound) {
  std::mt19937_64 random(19);
  for (int round = 0; round < 1000; ++round) {
    const ClassGraph graph = random_class_graph(random, round % 2 == 0, round % 5 == 0 ? 30 : 0);
    Scope scope;
    const Tally all = pose(random, graph, round, scope);
    mpz_class sum;
    for (const mpz_class& count : trimmed(all, {0, scope.window.most}).counts) sum += count;
    ASSERT_LE(std::log2(sum.get_d()), count_bits(graph, scope)) << round;
  }
  // Bregman's inequality is nearly an equality on complete bipartite graphs.
  const double bits = std::log2(to_mpz(count(Board(Shape::torus, {51, 51}))).get_d());
  EXPECT_LE(bits, count_bits(RowDegrees{{{51, 51}}, 51}, 51));
  EXPECT_GE(bits + 6, count_bits(RowDegrees{{{51, 51}}, 51}, 51));
}

TEST(Engine, ATreeDrawsEachMatchingInProportionToItsParallelEdges) {
  std::mt19937_64 random(20);
  const Job job;
  Random source(21);
  int tested = 0;
  for (int round = 0; round < 150; ++round) {
    Factor factor{{random_class_graph(random, round % 2 == 0, 0)}};
    const ClassGraph& graph = factor.component.graph;
    factor.scope.measure = round % 3 == 0 ? Measure{0, 0} : Measure{1, 1};
    const Tally all = matchings_by_subsets(graph, factor.scope.measure);
    const auto size = static_cast<std::int64_t>(random() % all.counts.size());
    const double matchings = all.at(size).get_d();
    if (matchings < 2 || matchings > 150) continue;
    ++tested;
    factor.scope.window = {size, size};
    TwinGraph twins(graph.size());
    Order classes;
    Order class_of;
    for (ClassId id = 0; id < graph.size(); ++id) {
      classes.push_back(id);
      for (std::uint32_t i = 0; i < graph[id].size; ++i) {
        twins[id].members.push_back(class_of.size());
        class_of.push_back(id);
      }
    }
    const TreePlan plan =
        plan_tree(graph, TreeCost(factor.scope, true), hopeless_cycles, 0, job).value();
    Progress progress("counting", 1, job);
    const auto history = tree_history(factor, plan, false, progress);

    constexpr double draws_each = 30;
    std::map<std::vector<Edge>, double> seen;
    for (int draw = 0; draw < draws_each * matchings; ++draw) {
      std::vector<Edge> edges;
      history->draw(size, twins, classes, source, [&](Vertex a, Vertex b) {
        edges.push_back({a, b});
      });
      std::ranges::sort(edges);
      ++seen[edges];
    }
    double total = 0;
    for (const auto& [edges, times] : seen) {
      double ways = 1;
      for (const auto [a, b] : edges) {
        ways *= double(a == b ? graph[class_of[a]].loops : weight(graph, class_of[a], class_of[b]));
      }
      total += ways;
      EXPECT_NEAR(times, draws_each * ways, 5.5 * std::sqrt(draws_each * ways)) << round;
    }
    EXPECT_EQ(total, matchings) << round;
  }
  EXPECT_GT(tested, 30);
}

TEST(Engine, PatternsCountSmallMatchings) {
  std::mt19937_64 random(7);
  for (int round = 0; round < 120; ++round) {
    SCOPED_TRACE(round);
    const ClassGraph graph = random_class_graph(random, round % 2 == 0, round % 5 == 0 ? 70 : 0);
    const Scope scope{.window = {0, round < 10 ? 5 : 4}, .measure = {1 + round % 3 / 2, 1}};
    expect_same(run(patterns_work(graph, scope, round % 4 < 2)),
                matchings_by_subsets(graph, scope.measure), scope);
  }
}

TEST(Engine, PatternsReachSevenEdgesOnBipartiteGraphs) {
  const Job job;
  const Board board = Board::rectangle(9, 12).with_walls({{4, 4}}).with_color(Color::black);
  const std::vector<IsomorphismClass> parts =
      distinct_components(twin_graph(open_graph(board, job), job), true, job);
  ASSERT_EQ(parts.size(), 1);
  Tally expected;
  for (const Integer& one : count_by_size(board)) expected.counts.push_back(to_mpz(one));
  const Scope scope{.window = {0, 7}};
  expect_same(run(patterns_work(parts[0].graph, scope, false)), expected, scope);
  EXPECT_TRUE(std::isinf(patterns_work(parts[0].graph, {.window = {0, 8}}, false).cycles));
}

TEST(Engine, EqualComponentsAreSolvedOnce) {
  const Job job;
  const auto copies = [&](const Board& board) {
    std::vector<std::size_t> result;
    for (const IsomorphismClass& one :
         distinct_components(twin_graph(open_graph(board, job), job), true, job)) {
      result.push_back(one.copies());
    }
    return result;
  };
  EXPECT_EQ(copies(Board::rectangle(12, 30)), (std::vector<std::size_t>{2}));
  EXPECT_EQ(copies(Board(Shape::cylinder, {6, 20})), (std::vector<std::size_t>{2}));
  EXPECT_EQ(copies(Board::rectangle(1, 9)), (std::vector<std::size_t>{9}));
  EXPECT_EQ(copies(Board::rectangle(7, 9)), (std::vector<std::size_t>{1, 1}));
}

TEST(Engine, BilliardPathsGiveRectanglesSmallTables) {
  const Job job;
  std::vector<Factor> factors;
  add_factors(open_twin_graph(Board::rectangle(48, 72), job), {}, {}, factors, job);
  const Scope total{.window = {0, 0}, .measure = {0, 0}, .modulus = 7};
  EXPECT_LT(plan_ranked_sweep(factors.at(0).component.graph, factors[0].suggested, total, job)
                .ranked.peak_words,
            4e6);
}

}  // namespace
}  // namespace bishops::matchings
