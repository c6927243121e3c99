// Chooses the check for an answer. Nothing in this folder uses a solver.
#include "bishops/solve.hpp"
#include "board/piece.hpp"
#include "solvers/verify/path.hpp"
#include "solvers/verify/placement.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {

Verdict verify(const Answer& answer, const Options& options) try {
  const Job job(options);
  if (answer.stated_size && *answer.stated_size != answer.cells.size()) {
    return {false,
            {fmt::format("The size is given as {}, but {} cells are listed.", *answer.stated_size,
                         answer.cells.size())}};
  }
  Verdict verdict = (answer.problem == Problem::path ? verify_path : verify_placement)(answer, job);
  verdict.findings = worded_for(answer.board.piece(), std::move(verdict.findings));
  return verdict;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Verdict verify(const Board& board, const Options& options) try {
  return verify({.problem = Problem::placement, .board = board, .cells = board.bishops()}, options);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
