#include <algorithm>
#include <array>
#include <unordered_map>

#include "bishops/moves.hpp"
#include "bishops/solve.hpp"
#include "board/attackers.hpp"
#include "board/contour.hpp"
#include "board/piece.hpp"
#include "board/segments.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"
#include "support/pace.hpp"

namespace bishops {
namespace {

bool is_open_rectangle(const Board& board) {
  return layout(board.shape()) == Layout::flat && !has_barriers(board) &&
         !has_straight_lines(board);
}

bool has_open_rows_and_columns(const Board& board) {
  return has_straight_lines(board) && !has_barriers(board) && board.dimension() == 2 &&
         !is_twisted(board.shape());
}

/// A diagonal's number, and that of a bishop on it.
using Seat = std::pair<std::int64_t, std::uint32_t>;

/// Ascending, so that the bishops of a diagonal stand together.
std::vector<Seat> seats_of(const Board& board, const Job& job) {
  std::vector<Seat> seats;
  const std::vector<Cell>& bishops = board.bishops();
  const bool is_straight = has_open_rows_and_columns(board);
  const bool is_open = is_open_rectangle(board);
  const DiagonalGraph graph = is_straight || is_open ? DiagonalGraph{} : diagonal_graph(board, job);
  const Face face = Surface(board).faces().front();
  const auto line_of = [&](std::uint32_t bishop, Slope slope) -> std::int64_t {
    const Cell& cell = bishops[bishop];
    if (is_straight) return slope == Slope::up ? cell.row() : -cell.column();
    if (is_open) return 2 * segment_through(face, cell, slope) + (slope == Slope::up ? 1 : 0);
    return graph.edges[graph.placed[bishop]].along(slope);
  };
  for (std::uint32_t bishop = 0; bishop < bishops.size(); ++bishop) {
    for (const Slope slope : {Slope::down, Slope::up})
      seats.emplace_back(line_of(bishop, slope), bishop);
  }
  std::ranges::sort(seats);
  seats.erase(std::unique(seats.begin(), seats.end()), seats.end());
  return seats;
}

/// Each occupied diagonal adds its cells. A down one crosses a run of the up ones of one parity, so
/// two searches find how many cells it shares with occupied ones.
AttackCounts attacks_on_open_rectangle(const Board& board, const Job& job) {
  const Face face = Surface(board).faces().front();
  std::vector<std::int64_t> downs;
  std::array<std::vector<std::int64_t>, 2> ups;
  std::uint64_t pairs = 0;
  mpz_class covered;
  const std::vector<Seat> seats = seats_of(board, job);
  for (std::size_t first = 0, seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].first != seats[first].first) first = seat;
    pairs += seat - first;
    if (seat != first) continue;
    const std::int64_t segment = seats[seat].first / 2;
    (seats[seat].first % 2 == 0 ? downs : ups[segment % 2]).push_back(segment);
    const SegmentRun run = crossed_segments(face, segment);
    covered += to_mpz((run.last - run.first) / 2 + 1);
  }
  job.check();
  std::uint64_t twice = 0;
  for (const std::int64_t down : downs) {
    const SegmentRun run = crossed_segments(face, down);
    const std::vector<std::int64_t>& crossed = ups[run.first % 2];
    twice +=
        std::ranges::upper_bound(crossed, run.last) - std::ranges::lower_bound(crossed, run.first);
  }
  const auto is_covered = [&](const Cell& cell) {
    const std::int64_t up = segment_through(face, cell, Slope::up);
    return std::ranges::binary_search(ups[up % 2], up) ||
           std::ranges::binary_search(downs, segment_through(face, cell, Slope::down));
  };
  const std::uint64_t holes = std::ranges::count_if(board.holes(), is_covered);
  covered -= to_mpz(twice + holes);
  const std::uint64_t occupied = board.bishops().size();
  return {pairs, occupied, to_integer(covered - to_mpz(occupied)),
          to_integer(to_mpz(board.cell_count()) - covered)};
}

/// The safe cells are where the empty rows meet the empty columns.
AttackCounts attacks_on_rows_and_columns(const Board& board) {
  std::array<std::unordered_map<std::int64_t, std::uint64_t>, 2> held;
  std::uint64_t pairs = 0;
  for (const Cell& cell : board.bishops()) pairs += held[0][cell.x]++ + held[1][cell.y]++;
  const auto empty_lines = [&](int axis) -> mpz_class {
    return to_mpz(board.sides()[axis]) - to_mpz(held[axis].size());
  };
  const auto is_safe = [&](const Cell& cell) {
    return !held[0].contains(cell.x) && !held[1].contains(cell.y);
  };
  const mpz_class safe =
      empty_lines(0) * empty_lines(1) - to_mpz(std::ranges::count_if(board.holes(), is_safe));
  const std::uint64_t occupied = board.bishops().size();
  return {pairs, occupied, to_integer(to_mpz(board.cell_count()) - safe - to_mpz(occupied)),
          to_integer(safe)};
}

AttackCounts count_attacks(const Board& board, const Job& job) {
  if (board.bishops().empty()) return {.safe = board.cell_count()};
  if (has_open_rows_and_columns(board)) return attacks_on_rows_and_columns(board);
  if (is_open_rectangle(board)) return attacks_on_open_rectangle(board, job);
  const DiagonalGraph graph = diagonal_graph(board, job);
  std::vector<Attackers> attackers = attackers_of_cells(graph, graph.placed, job);
  std::uint64_t ordered_pairs = 0;
  for (const std::uint32_t cell : graph.placed)
    ordered_pairs += std::exchange(attackers[cell].count, 1);
  const std::size_t safe = std::ranges::count(attackers, 0U, &Attackers::count);
  return {ordered_pairs / 2, graph.placed.size(), attackers.size() - safe - graph.placed.size(),
          safe};
}

std::vector<Cell> empty_cells(const Board& board, bool attacked, const Job& job) {
  const DiagonalGraph graph = diagonal_graph(board, job);
  const std::vector<Attackers> attackers = attackers_of_cells(graph, graph.placed, job);
  std::vector<Cell> cells;
  for (std::uint32_t cell = 0; cell < attackers.size(); ++cell) {
    if ((attackers[cell].count != 0) == attacked &&
        !std::ranges::binary_search(graph.placed, cell)) {
      cells.push_back(graph.cells[cell]);
    }
  }
  return cells;
}

}  // namespace

AttackCounts attacks(const Board& board, const Options& options) try {
  return count_attacks(board, Job(options));
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<std::pair<Cell, Cell>> attacking_pairs(const Board& board, const Options& options) try {
  const Job job(options);
  const Integer expected = count_attacks(board, job).pairs;
  if (expected == 0) return {};
  if (expected > max_listed_cells / 2) {
    throw_size_limit("there are {} attacking pairs, and at most {} are listed",
                     describe_number(expected), max_listed_cells / 2);
  }
  job.require_memory(80 * to_mpz(expected).get_d(), "listing the pairs");
  const std::vector<Seat> seats = seats_of(board, job);
  std::vector<std::pair<std::uint32_t, std::uint32_t>> found;
  Pace pace(job);
  for (std::size_t first = 0, seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].first != seats[first].first) first = seat;
    pace.spend(10 * (seat - first + 1));
    for (std::size_t other = first; other < seat; ++other)
      found.emplace_back(seats[other].second, seats[seat].second);
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  std::vector<std::pair<Cell, Cell>> pairs;
  pairs.reserve(found.size());
  for (const auto& [one, other] : found)
    pairs.emplace_back(board.bishops()[one], board.bishops()[other]);
  return pairs;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Cell> attacked_cells(const Board& board, const Options& options) try {
  return empty_cells(board, true, Job(options));
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Cell> safe_cells(const Board& board, const Options& options) try {
  return empty_cells(board, false, Job(options));
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

CellMap attack_map(const Board& board, const Options& options) try {
  const Job job(options);
  DiagonalGraph graph = diagonal_graph(board, job);
  CellMap map{board, CellMap::Measure::attackers};
  for (const Attackers& attackers : attackers_of_cells(graph, graph.placed, job))
    map.values.emplace_back(attackers.count);
  map.cells = std::move(graph.cells);
  return map;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
