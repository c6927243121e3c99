// Each way to share a table's work, forced on the same terms, against counts made one at a time.
#include "solvers/table/series.hpp"

#include <gtest/gtest.h>

#include "bishops/bishops.hpp"
#include "solvers/count/matchings/strip/many_lengths.hpp"
#include "solvers/count/matchings/strip/strip.hpp"

namespace bishops::tables {
namespace {

struct Terms {
  Terms(const std::string& family, std::optional<Color> color, const std::vector<int>& lengths,
        const CountQuery& asked, bool every_size = false)
      : query(asked), by_size(every_size) {
    for (const int n : lengths) {
      Board board = board_at(family, {{"n", n}});
      if (color) board = board.with_color(*color);
      all.push_back({board, query.k, kinds::request_for(board, query, by_size),
                     family == "n" ? std::nullopt : strips::as_strip(board)});
    }
    batch.request = all[0].request;
    batch.request.sizes.least = 0;
    for (const CountTerm& term : all) batch.terms.push_back(&term);
  }

  void expect_counts(const std::optional<SeriesOffer>& offer, const Job& job) const {
    if (!offer) FAIL() << "no offer for " << all.back().board.name();
    const std::unique_ptr<CountSeries> series = offer->start(job);
    CountQuery alone = query;
    alone.algorithm = Algorithm::general;
    for (const CountTerm& term : all) {
      SCOPED_TRACE(offer->estimate.method + " " + term.board.name() + " " + name(query.of));
      const std::optional<Tally> tally = series->counts(term, job);
      ASSERT_TRUE(tally || &term != &all.back());
      if (!tally) continue;
      if (!by_size) {
        ASSERT_EQ(to_integer(tally->at(tally->least)), count(term.board, alone));
        continue;
      }
      const std::vector<Integer> counts = count_by_size(term.board, alone);
      for (std::size_t k = 0; k < counts.size(); ++k)
        ASSERT_EQ(to_integer(tally->at(k)), counts[k]) << k;
    }
  }

  CountQuery query;
  bool by_size;
  std::vector<CountTerm> all;
  Batch batch;
};

const std::vector<std::optional<std::uint64_t>> moduli{std::nullopt, 1, 12, 1'000'000'007,
                                                       (1ULL << 63) - 1};

TEST(Series, TheTransferMatrixServesEveryKindAndSize) {
  const Job job;
  int round = 0;
  for (const Kind kind : kinds::every_kind()) {
    for (const char* family :
         {"1xn", "2xn", "3xn", "nx4", "cylinder:2xn", "mobius:2xn", "mobius:3xn"}) {
      const std::string_view name = family;
      if (kind == Kind::connected && name == "1xn") continue;
      if (kind == Kind::maximal_irredundant && name.starts_with("mobius")) continue;
      strips::TransferMatrices matrices(kind);
      for (const Size& k : {Size(), Size(7), Size::min(), Size::max()}) {
        const bool extreme = k.rule == Size::Rule::min || k.rule == Size::Rule::max;
        for (const bool by_size : {false, true}) {
          if (by_size && k.rule != Size::Rule::any) continue;
          if (extreme && kind == Kind::independent) continue;
          const CountQuery query{.k = k, .of = kind, .mod = moduli[round++ % 7 % moduli.size()]};
          const Terms terms(family, {}, {4, 5, 6, 7, 7, 8, 11}, query, by_size);
          terms.expect_counts(offer_transfer(terms.batch, 1e3, matrices, job), job);
        }
      }
    }
  }
}

TEST(Series, NonAttackingBishopsHaveThreeMoreWays) {
  const Job job({.threads = 3});
  for (const auto mod : moduli) {
    for (const std::optional<Color> color :
         {std::optional<Color>(), {Color::black}, {Color::white}}) {
      for (const Size& k : {Size(), Size(3), Size(40)}) {
        const Terms squares("n", color, {0, 1, 2, 3, 3, 8, 21, 22, 25}, {.k = k, .mod = mod});
        squares.expect_counts(offer_square_rows(squares.batch, job), job);
      }
      for (const char* family : {"2xn", "nx5", "6xn"}) {
        const Terms few(family, color, {15, 16, 19, 30}, {.k = 4, .mod = mod});
        few.expect_counts(offer_few_bishops(few.batch, job), job);
        few.expect_counts(offer_strip_table(few.batch, job), job);
        for (const bool by_size : {false, true}) {
          const Terms all(family, color, {6, 7, 8, 8, 9, 20, 61}, {.mod = mod}, by_size);
          all.expect_counts(offer_strip_table(all.batch, job), job);
        }
      }
    }
  }
  const Terms rings("mobius:4xn", {}, {10, 11, 12, 17}, {.k = 3});
  rings.expect_counts(offer_few_bishops(rings.batch, job), job);
}

TEST(Series, StripsThatShareASweepEndAsTheyDoAloneOnEveryVectorTarget) {
  using namespace matchings;
  const Job job({.threads = 2});
  for (const InstructionSet set : usable_instruction_sets()) {
    for (const std::int64_t height : {2, 3, 9, 10, 11, 14, 15, 22}) {
      if (height == 22 && set != best_instruction_set()) continue;
      // The edges of each type of entry.
      for (const std::uint64_t mod : {0ULL, 1ULL << 31, (1ULL << 63) - 1}) {
        if (height == 22 && mod != 1ULL << 31) continue;
        std::vector<Strip> strips;
        for (std::int64_t length = height; length <= height + (height == 22 ? 1 : 2 * height);
             ++length) {
          strips.push_back(
              {height, length, height % 2 == 0 ? 0 : static_cast<int>(length / 3 % 2)});
        }
        const Request request{.by_size = false,
                              .modulus = mod == 0 ? std::nullopt : std::optional(to_mpz(mod))};
        const auto plan = plan_many_lengths(strips, request, set, job);
        if (!plan) FAIL();
        const std::vector<Tally> together = plan->run(job);
        Progress progress("counting", 1, job);
        for (std::size_t i = 0; i < strips.size(); ++i) {
          ASSERT_EQ(together[i].at(0), strip_work(strips[i], request, best_instruction_set(), job)
                                           .run(false, progress)
                                           .at(0))
              << height << 'x' << strips[i].length;
        }
      }
    }
  }
}

}  // namespace
}  // namespace bishops::tables
