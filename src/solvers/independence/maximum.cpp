// Chooses the method for a maximum placement.
#include "solvers/independence/maximum.hpp"

#include <algorithm>

#include "bishops/solve.hpp"
#include "board/contour.hpp"
#include "board/family.hpp"
#include "solvers/independence/methods.hpp"
#include "solvers/listing_limit.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace independence {
namespace {

std::optional<mpz_class> closed_form_size(const Board& board, const Job& job) {
  if (is_complete_grid(board)) return to_mpz(std::ranges::min(board.sides()));
  if (const auto lengths = staircase_rows(board)) {
    // From the shortest row on, each takes the first free column if it reaches that far.
    std::int64_t rooks = 0;
    for (const std::int64_t length : *lengths) rooks += length > rooks ? 1 : 0;
    return to_mpz(rooks);
  }
  switch (family(board)) {
    case Family::rectangle:
      return rectangle_size(board);
    case Family::glued:
      return glued_size(board);
    case Family::cuboid:
      return cuboid_size(board, job);
    case Family::general:
      break;
  }
  return std::nullopt;
}

ProvedPlacement best_placement(const Board& board, const Job& job) {
  switch (family(board)) {
    case Family::rectangle:
      return on_rectangle(board);
    case Family::glued:
      return on_glued(board, job);
    case Family::cuboid:
      return is_square_prism(board) ? on_prism(board) : on_cuboid(board, job);
    case Family::general:
      break;
  }
  return by_matching(board, job);
}

}  // namespace

mpz_class maximum_size(const Board& board, const Job& job) {
  job.check();
  if (const auto size = closed_form_size(board, job)) return *size;
  return to_mpz(by_matching(board, job).cells.size());
}

}  // namespace independence

Answer maximum(const Board& board, const Options& options) try {
  const Job job(options);
  if (const auto size = independence::closed_form_size(board, job)) require_listable(*size, job);
  auto [cells, certificate] = independence::best_placement(board, job);
  job.check();
  std::stable_sort(cells.begin(), cells.end());
  std::stable_partition(certificate.begin(), certificate.end(),
                        [](const Diagonal& diagonal) { return diagonal.slope == Slope::down; });
  return {.problem = Problem::max,
          .board = board,
          .cells = std::move(cells),
          .certificate = std::move(certificate)};
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Integer maximum_size(const Board& board, const Options& options) try {
  return to_integer(independence::maximum_size(board, Job(options)));
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
