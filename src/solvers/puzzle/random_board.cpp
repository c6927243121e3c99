#include <cmath>

#include "arithmetic/random.hpp"
#include "bishops/puzzle.hpp"
#include "board/diagonal_graph.hpp"
#include "board/surface.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"
#include "support/pace.hpp"

namespace bishops {

Board random_board(const Board& board, const MarkShares& shares, std::uint64_t seed,
                   const Options& options) try {
  // Shares such as 0.7 and 0.3 are not exact in binary.
  constexpr double whole = 1 + 1e-12;
  if (!(shares.holes >= 0 && shares.walls >= 0 && shares.holes + shares.walls <= whole)) {
    throw_bad_input(
        "the shares of holes and walls are {} and {}; they must be at least 0, and together at "
        "most 1",
        shares.holes, shares.walls);
  }
  const Job job(options);
  require_stored_cells(board, job);
  std::uint64_t left = to_word(to_mpz(board.cell_count())) - board.bishops().size();
  const auto rounded = [&](double share) {
    return static_cast<std::uint64_t>(std::llround(share * static_cast<double>(left)));
  };
  const std::uint64_t holes = std::min(rounded(shares.holes), left);
  const std::uint64_t walls = std::min(rounded(shares.walls), left - holes);
  std::vector<Cell> new_holes;
  std::vector<Cell> new_walls;
  Random random(seed);
  Pace pace(job);
  // Each cell takes its share of the marks that are still to come.
  Surface(board).for_each_position([&](const Cell& cell) {
    pace.spend(50);
    if (board.at(cell) != Content::free) return;
    const std::uint64_t drawn = random.below(left--);
    if (drawn < holes - new_holes.size()) {
      new_holes.push_back(cell);
    } else if (drawn < holes - new_holes.size() + walls - new_walls.size()) {
      new_walls.push_back(cell);
    }
  });
  return board.with_holes(new_holes).with_walls(new_walls);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
