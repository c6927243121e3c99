#include <gtest/gtest.h>

#include <random>

#include "bishops/bishops.hpp"
#include "solvers/count/kinds/spec.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/plain_board.hpp"

namespace bishops::test {
namespace {

TableQuery on(const std::string& family, std::vector<std::string> ranges,
              Tabulated function = Tabulated::count) {
  return {function, std::move(ranges), [=](const Bindings& at) { return board_at(family, at); }};
}

std::string rows_of(std::vector<std::string> ranges) {
  std::string text;
  for (const TableRow& row : table(on("1", std::move(ranges)))) {
    for (const Integer& value : row.variables) text += value.to_string();
    text += ' ';
  }
  return text;
}

TEST(Expressions, FollowTheUsualRules) {
  const Bindings at{{"m", 3}, {"n", 5}, {"side", 2}};
  for (const auto& [text, value] : std::vector<std::pair<const char*, int>>{{"2n+1", 11},
                                                                            {"2n^2", 50},
                                                                            {"2^side^m", 256},
                                                                            {"n(n+1)/2", 15},
                                                                            {"(n+1)(m-1)", 12},
                                                                            {" m * n - 1e1", 5},
                                                                            {"n/2*2", 4},
                                                                            {"(-7)/2+4", 0},
                                                                            {"-n^2+30", 5},
                                                                            {"n+(-1)^n", 4},
                                                                            {"1_000n", 5000},
                                                                            {"2**m", 8},
                                                                            {"0^0", 1},
                                                                            {"2.5e1", 25},
                                                                            {"1e+1+1", 11}}) {
    EXPECT_EQ(evaluate(text, at), value) << text;
  }
  for (const char* text : {"", "n+", "(n", "n)", "2 3", "n2", "mn", "n/2m", "2^2n", "n/0",
                           "2^(0-1)", "m-n", "1.5", "2e", "n!", "n--1"}) {
    EXPECT_TRUE(fails_with(Error::Cause::bad_input, "'", [&] { evaluate(text, at); })) << text;
  }
  EXPECT_TRUE(
      fails_with(Error::Cause::size_limit, "million digits", [&] { evaluate("n^n^n^n", at); }));
  EXPECT_TRUE(fails_with(Error::Cause::bad_input, "nested",
                         [&] { evaluate(std::string(1 << 20, '('), at); }));
}

TEST(Ranges, RunWithTheLastFastest) {
  EXPECT_EQ(rows_of({"m=1..2", "n=3..4"}), "13 14 23 24 ");
  EXPECT_EQ(rows_of({"n = 7, 1..2 k=n"}), "77 11 22 ");
  EXPECT_EQ(rows_of({"n=0..3", "k=1..n-1", "j=k..k"}), "211 311 322 ");
  for (const char* range :
       {"n", "=1..2", "n=", "n=1..2..3", "n=1...3", "n=3..1", "x=1..2", "e=1", "n=1 n=2",
        "m=1 n=1..", "n=-1..2", "n=1..m", "n1=2", "n=1,,2", "n=1.."}) {
    EXPECT_THROW(rows_of({range}), Error) << range;
  }
}

TEST(Table, AgreesWithSingleCountsWhateverItShares) {
  std::mt19937_64 random(1);
  const std::vector<std::string> families{"mxn",          "nxm",        "n",
                                          "cylinder:mxn", "mobius:mxn", "torus:mxn"};
  const std::vector<std::string> sizes{"", "every", "min", "max", "3", "n", "m+n/2"};
  for (int round = 0; round < 60; ++round) {
    const Kind kind =
        round % 2 == 0 ? Kind::independent : kinds::every_kind()[random() % kind_names().size()];
    const std::string& family = families[random() % families.size()];
    const std::string& k = sizes[random() % sizes.size()];
    const std::string lengths = kind == Kind::independent ? "n=0..30,7,33" : "n=0..9";
    TableQuery query =
        on(family, {"m=1..3", lengths}, k == "every" ? Tabulated::count_by_size : Tabulated::count);
    if (random() % 2 == 0) std::swap(query.ranges[0], query.ranges[1]);
    query.count = {.of = kind,
                   .mod = random() % 3 == 0 ? std::optional<std::uint64_t>(6) : std::nullopt};
    if (k == "min" || k == "max") {
      query.count.k = k == "min" ? Size::min() : Size::max();
    } else if (!k.empty() && k != "every") {
      query.k = [&](const Bindings& at) { return Size(evaluate(k, at)); };
    }
    const std::vector<TableRow> shared = table(query);
    query.count.algorithm = Algorithm::general;
    const std::vector<TableRow> alone = table(query);
    ASSERT_EQ(shared.size(), alone.size()) << family << ' ' << k << ' ' << name(kind);
    for (std::size_t row = 0; row < shared.size(); ++row) {
      ASSERT_EQ(shared[row].variables, alone[row].variables);
      ASSERT_EQ(shared[row].values, alone[row].values) << family << ' ' << k << ' ' << row;
    }
  }
}

TEST(Table, SharesOneBoardAmongItsSizes) {
  TableQuery query = on("cuboid:3x4x5", {"k=0..12"});
  query.k = [](const Bindings& at) { return Size(at[0].second); };
  std::vector<Integer> expected = count_by_size(parse_board("cuboid:3x4x5"));
  expected.resize(13);
  for (const TableRow& row : table(query)) {
    EXPECT_EQ(row.values[0], expected.at(row.variables[0].to_uint64().value_or(0)));
  }
}

TEST(Table, GivesEveryRowBeforeOneThatFails) {
  Table rows(on("3x3-n", {"n=1.."}));
  for (const int total : {25, 8, 1})
    EXPECT_EQ(rows.next().value_or(TableRow{}).values.at(0), total);
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_TRUE(
        fails_with(Error::Cause::bad_input, "at n=4: '3-n' is negative", [&] { rows.next(); }));
  }
}

TEST(Table, SkipsRowsAndGoesOnAfterBeingStopped) {
  bool stop = false;
  Table rows(on("4xn", {"n=1.."}), {.progress = [&](std::string_view, double) {
               if (stop) throw std::runtime_error("stop");
             }});
  for (int n = 1; n < 400; ++n) {
    if (n % 7 != 0) {
      rows.skip();
      continue;
    }
    stop = true;
    std::optional<TableRow> row;
    try {
      row = rows.next();
    } catch (const std::runtime_error&) {
      stop = false;
      row = rows.next();
    }
    ASSERT_EQ(row.value_or(TableRow{}).values.at(0), count(Board::rectangle(4, n))) << n;
  }
}

TEST(PlacementSize, IsTheFirstOrLastSizeThatExhaustiveSearchFinds) {
  std::mt19937_64 random(2);
  for (int round = 0; round < 150; ++round) {
    const Board board = random_board(random, 5, 14, true);
    for (const Kind kind : kinds::every_kind()) {
      SCOPED_TRACE(describe(board) + " " + name(kind));
      const std::vector<Integer> counts =
          count_by_size(board, {.of = kind, .algorithm = Algorithm::exhaustive});
      std::optional<Integer> least;
      std::optional<Integer> most;
      for (std::size_t k = 0; k < counts.size(); ++k) {
        if (counts[k] == 0) continue;
        most = k;
        if (!least) least = k;
      }
      ASSERT_EQ(placement_size(board, {.k = Size::min(), .of = kind}), least);
      ASSERT_EQ(placement_size(board, {.k = Size::max(), .of = kind}), most);
    }
  }
  EXPECT_TRUE(fails_with(Error::Cause::bad_input, "min or max",
                         [] { placement_size(Board::square(3), {.k = 2}); }));
}

}  // namespace
}  // namespace bishops::test
