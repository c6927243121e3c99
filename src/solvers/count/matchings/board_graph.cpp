#include "solvers/count/matchings/board_graph.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "board/family.hpp"
#include "board/piece.hpp"
#include "board/shapes.hpp"
#include "board/subgraph.hpp"
#include "solvers/count/matchings/patterns/patterns.hpp"
#include "solvers/strips/strip_board.hpp"

namespace bishops::matchings {
namespace {

constexpr int quickly_built_cells = 500'000;

/// A regular cylinder or Möbius strip whose rows repeat the same few crossings many times.
bool is_tall_band(const Board& board) {
  if (family(board) != Family::glued || is_rimless(board.shape())) {
    return false;
  }
  constexpr int longest_period = 2000;
  const Gluing gluing(board);
  return gluing.period <= longest_period && gluing.rows > 2 * gluing.period;
}

TwinGraph tall_band_graph(const Board& board, const Job& job) {
  const auto diagonals = RegularDiagonals::of(board, job);
  const Surface& surface = diagonals->surface();
  const std::int64_t period = to_signed_word(Gluing(board).period);
  const std::size_t count = diagonals->count();
  constexpr double bytes_a_pair = 40;  // its count of cells, and its link
  job.require_memory(bytes_a_pair * static_cast<double>(count * count),
                     "the graph of the diagonals");
  std::vector<std::uint64_t> shared(count * count);
  for (std::int64_t row = 1; row <= period; ++row) {
    job.check();
    const auto repeats = static_cast<std::uint64_t>((surface.rows() - row) / period + 1);
    for (std::int64_t column = 1; column <= surface.columns(); ++column) {
      if (!board.has({row, column})) continue;
      const auto [down, up] = diagonals->through({row, column});
      shared[down * count + up] += repeats;
      if (up != down) shared[up * count + down] += repeats;
    }
  }
  TwinGraph singles(count);
  for (DiagonalId one = 0; one < count; ++one) {
    singles[one].members = {one};
    singles[one].loops = shared[one * count + one];
    for (DiagonalId other = 0; other < count; ++other) {
      const std::uint64_t cells = shared[one * count + other];
      if (other != one && cells != 0) singles[one].links.push_back({other, cells});
    }
  }
  return merge_twins(std::move(singles), job);
}

/// Into how many squares to cut a rectangle's width, so that its length is nearly a whole number of
/// them too; 0 if no such cut has few squares.
std::int64_t squares_across(std::int64_t width, std::int64_t length) {
  constexpr std::int64_t max_squares = 12;
  constexpr std::int64_t bits_for_a_square = 3;
  std::int64_t best = 0;
  std::int64_t least_bits = width;  // about what a sweep along the board needs
  for (std::int64_t across = 1; across < std::min(width, max_squares); ++across) {
    const std::int64_t along = (length * across + width / 2) / width;
    const std::int64_t misfit = std::abs(length * across - along * width);
    const std::int64_t bits = bits_for_a_square * (across + along - 2) + misfit;
    if (across + along > max_squares || bits >= least_bits) continue;
    best = across;
    least_bits = bits;
  }
  return best;
}

}  // namespace

// Cut a rectangle into equal squares, and fold them onto one. Diagonals that fold onto the same
// line form a billiard path. Taking the paths from a corner inward leaves, as on a square board,
// only a few bands of diagonals that cross the rest alike.
HintedGraph hinted_graph(const Board& board, const DiagonalGraph& graph, const Job& job) {
  HintedGraph result{twin_graph(graph, job), {}};
  if (layout(board.shape()) != Layout::flat || has_straight_lines(board)) return result;
  const Surface surface(board);
  const std::int64_t width = std::min(surface.rows(), surface.columns());
  const std::int64_t across = squares_across(width, std::max(surface.rows(), surface.columns()));
  if (across == 0) return result;
  for (const TwinClass& twin : result.twins) {
    const auto [cell, slope] = graph.names[twin.members[0]];
    const std::int64_t offset = slope == Slope::down ? cell.y - cell.x : cell.x + cell.y - 1;
    const std::int64_t folded = std::abs(offset) * across % (2 * width);
    result.keys.push_back(std::min(folded, 2 * width - folded));
  }
  return result;
}

HintedGraph open_twin_graph(const Board& board, const Job& job) {
  if (has_few_twin_classes(board)) return {classed_diagonals(board, job).twins};
  if (is_tall_band(board)) return {tall_band_graph(board, job)};
  return hinted_graph(board, open_graph(board, job), job);
}

// At this size only rectangles that are narrow, nearly square or nearly two squares have tables of
// fewer than tens of millions of states in the orders that the planner finds.
bool is_hopeless_rectangle(const Board& board, const Request& request) {
  constexpr int far = 100;
  if (family(board) != Family::rectangle ||
      (request.by_size && request.window.most <= max_pattern_pieces)) {
    return false;
  }
  const mpz_class width = to_mpz(std::ranges::min(board.sides()));
  const mpz_class length = to_mpz(std::ranges::max(board.sides()));
  return width * length > quickly_built_cells && width > far && length - width > far &&
         abs(length - 2 * width) > far;
}

// A sweep has a bit for each diagonal at its front, and on a ring for each at the seam too.
double least_cycles_on_long_strip(const Board& board, const Request& request) {
  const std::optional<strips::StripBoard> strip = strips::as_strip(board);
  if (!strip || board.cell_count() <= quickly_built_cells) return 0;
  const double length = strip->length.get_d();
  const auto bits = static_cast<double>((strip->is_ring() ? 2 : 1) * (strip->rows - 1));
  const double bishops = request.by_size ? std::min<double>(request.window.most, length) : length;
  if (bishops < bits) return 0;
  // The sizes that are far from 0 and from the maximum need a count each.
  const double sizes =
      request.by_size ? std::min(bishops, length - static_cast<double>(request.window.least)) / 8
                      : 1;
  const double words = request.modulus ? 1 : bishops / 64;
  constexpr double cycles_an_entry = 0.5;  // of the dense table, which is the quickest
  return length / 2 * std::exp2(bits) * cycles_an_entry * std::max(1.0, sizes) *
         std::max(1.0, words);
}

}  // namespace bishops::matchings
