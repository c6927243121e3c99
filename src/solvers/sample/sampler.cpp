#include <algorithm>
#include <cmath>

#include "bishops/count.hpp"
#include "board/surface.hpp"
#include "board/symmetry.hpp"
#include "solvers/count/kinds/spec.hpp"
#include "solvers/count/matchings/board_graph.hpp"
#include "solvers/count/matchings/count.hpp"
#include "solvers/sample/sampling.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

using matchings::Sampling;

/// The choice must depend on nothing but the board and the request, or seeds would not repeat.
std::unique_ptr<Sampling> choose_sampling(const Board& board, const matchings::Request& request,
                                          const Job& job) {
  constexpr double quick_rate = 1e-3;
  constexpr double bearable_rate = 1e-8;
  constexpr double bearable_words = 1e8;
  std::unique_ptr<matchings::Rejection> rejection;
  if (request.by_size) rejection = matchings::Rejection::of(board, request.window.most, job);
  const double rate = rejection ? rejection->success_rate() : 0;
  if (rate >= quick_rate) return rejection;
  if (rate < bearable_rate) {
    rejection.reset();
    if (matchings::is_hopeless_rectangle(board, request)) {
      job.admit({.seconds = INFINITY}, "sampling on this board", "a small k may be within reach");
    }
  } else if (Surface(board).area() > max_stored_cells) {
    return rejection;
  }
  std::unique_ptr<matchings::TableSampling> tables =
      matchings::TableSampling::of(board, request, job);
  if (rejection && tables->planned_words() > bearable_words) return rejection;
  return tables;
}

}  // namespace

struct Sampler::State {
  State(const Board& sampled, const PlacementQuery& query, std::uint64_t seed,
        const Options& options)
      : job(options), board(sampled), k(query.k), random(seed) {
    if (!kinds::is_plain_matching(query.of)) {
      throw_bad_input("only independent placements can be sampled; other kinds can be listed");
    }
    group = query.up_to_symmetry ? symmetries(board) : std::vector<Symmetry>(1);
    if (const auto request = matchings::request_for(board, k, job)) {
      sampling = choose_sampling(board, *request, job);
    }
  }

  std::optional<std::vector<Cell>> draw() {
    while (true) {
      job.check();
      std::optional<std::vector<Cell>> cells = sampling ? sampling->draw(random) : std::nullopt;
      if (!cells) return std::nullopt;
      cells->insert(cells->end(), board.bishops().begin(), board.bishops().end());
      std::ranges::sort(*cells);
      // A class has exactly one least member, so the least ones are uniform among the classes.
      if (is_least_image(*cells, group)) return cells;
    }
  }

  Job job;
  Board board;
  Size k;
  Random random;
  std::vector<Symmetry> group;
  std::unique_ptr<Sampling> sampling;  ///< null if there is plainly nothing to draw
};

Sampler::Sampler(const Board& board, const PlacementQuery& query, std::uint64_t seed,
                 const Options& options) try
    : state_(std::make_unique<State>(board, query, seed, options)) {
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}
Sampler::Sampler(Sampler&&) noexcept = default;
Sampler& Sampler::operator=(Sampler&&) noexcept = default;
Sampler::~Sampler() = default;

Answer Sampler::next() try {
  if (!state_) throw_bad_input("this sampler was moved from");
  Answer answer{.problem = Problem::placement, .board = state_->board};
  if (std::optional<std::vector<Cell>> cells = state_->draw()) {
    answer.cells = std::move(*cells);
    return answer;
  }
  const Integer& k = state_->k.value;
  const std::size_t placed = answer.board.bishops().size();
  answer.status = Status::impossible;
  answer.reason =
      k < Integer(placed)
          ? fmt::format("k = {} is less than the {} already placed.", describe_number(k), placed)
          : fmt::format("The board has no room for {} non-attacking {}.", describe_number(k),
                        name(answer.board.piece()) + (k == Integer(1) ? "" : "s"));
  return answer;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Answer sample(const Board& board, const PlacementQuery& query, std::uint64_t seed,
              const Options& options) try {
  return Sampler(board, query, seed, options).next();
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
