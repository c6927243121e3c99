#include "tests/support/plain_kinds.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "solvers/count/kinds/spec.hpp"

namespace bishops::test {

std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds = kinds::every_kind();
  std::erase_if(kinds, [](Kind kind) { return kinds::is_plain_matching(kind); });
  return kinds;
}

Definitions::Definitions(const PlainBoard& plain) : attacks_(plain.cells.size()) {
  for (std::size_t from = 0; from < attacks_.size(); ++from) {
    for (std::size_t to = 0; to < attacks_.size(); ++to) {
      if (plain.attacks[from][to]) attacks_[from] |= 1U << to;
    }
  }
}

bool Definitions::holds(Kind kind, std::uint32_t set) const {
  const auto each_bishop = [&](auto test) {
    for (std::uint32_t rest = set; rest != 0; rest &= rest - 1) {
      if (!test(rest & -rest)) return false;
    }
    return true;
  };
  switch (kind) {
    case Kind::independent:
      return (attacked(set) & set) == 0;
    case Kind::maximal:
      return dominates(set) && (attacked(set) & set) == 0;
    case Kind::dominating:
      return dominates(set);
    case Kind::total_dominating:
      return attacked(set) == all();
    case Kind::minimal_dominating:
      return dominates(set) &&
             each_bishop([&](std::uint32_t bishop) { return !dominates(set ^ bishop); });
    case Kind::connected_dominating:
      return dominates(set) && each_bishop([&](std::uint32_t bishop) {
               return reached(bishop, set) == (reached(bishop, all()) & set);
             });
    case Kind::irredundant:
      return each_bishop([&](std::uint32_t bishop) {
        return (set | attacked(set)) != ((set ^ bishop) | attacked(set ^ bishop));
      });
    case Kind::maximal_irredundant:
      if (!holds(Kind::irredundant, set)) return false;
      for (std::uint32_t cell = 1; cell <= all(); cell *= 2) {
        if ((set & cell) == 0 && holds(Kind::irredundant, set | cell)) return false;
      }
      return true;
    case Kind::minimal_total_dominating:
      return attacked(set) == all() &&
             each_bishop([&](std::uint32_t bishop) { return attacked(set ^ bishop) != all(); });
    case Kind::connected:
      return set != 0 && reached(set & -set, set) == set;
  }
  return false;
}

std::uint32_t Definitions::attacked(std::uint32_t set) const {
  std::uint32_t result = 0;
  for (; set != 0; set &= set - 1) result |= attacks_[std::countr_zero(set)];
  return result;
}

std::uint32_t Definitions::reached(std::uint32_t from, std::uint32_t within) const {
  for (std::uint32_t before = 0; before != from; from |= attacked(from) & within) before = from;
  return from;
}

std::vector<std::uint32_t> plain_placements(const Board& board, Kind kind) {
  const PlainBoard plain(board);
  const Definitions definitions(plain);
  std::uint32_t placed = 0;
  for (const Cell& cell : board.bishops()) placed |= 1U << plain.index(cell);
  std::vector<std::uint32_t> found;
  for (std::uint32_t set = 0; set <= definitions.all(); ++set) {
    if ((set & placed) == placed && definitions.holds(kind, set)) found.push_back(set);
  }
  return found;
}

std::vector<Integer> plain_counts(const Board& board, Kind kind) {
  std::vector<std::uint64_t> counts(1);
  for (const std::uint32_t set : plain_placements(board, kind)) {
    const auto size = static_cast<std::size_t>(std::popcount(set));
    counts.resize(std::max(counts.size(), size + 1));
    ++counts[size];
  }
  return {counts.begin(), counts.end()};
}

Board ferrers_board(const std::vector<int>& lengths) {
  const auto rows = static_cast<std::int64_t>(lengths.size());
  const std::int64_t side = rows + lengths.back();
  std::set<Cell> kept;
  for (std::int64_t row = 0; row < rows; ++row) {
    for (std::int64_t column = 0; column < lengths[row]; ++column) {
      kept.insert({1 + row + column, rows - row + column});
    }
  }
  std::vector<Cell> holes;
  for (std::int64_t x = 1; x <= side; ++x) {
    for (std::int64_t y = 1; y <= side; ++y) {
      if (!kept.contains({x, y})) holes.push_back({x, y});
    }
  }
  return Board::square(side).with_holes(holes);
}

Board walled_board(std::mt19937_64& random, int side, int percent) {
  std::set<Cell> open;
  for (int x = 1; x <= side; ++x) {
    for (int y = 1; y <= side; ++y) {
      if (static_cast<int>(random() % 100) >= percent) open.insert({x, y});
    }
  }
  std::vector<Cell> walls;
  for (int x = 1; x <= side; ++x) {
    for (int y = 1; y <= side; ++y) {
      const bool has_neighbor = open.contains({x - 1, y - 1}) || open.contains({x - 1, y + 1}) ||
                                open.contains({x + 1, y - 1}) || open.contains({x + 1, y + 1});
      if (!open.contains({x, y}) || !has_neighbor) walls.push_back({x, y});
    }
  }
  return Board::square(side).with_walls(walls);
}

Board with_random_bishops(const Board& board, std::mt19937_64& random) {
  std::vector<Cell> cells = PlainBoard(board).cells;
  std::ranges::shuffle(cells, random);
  cells.resize(std::min<std::size_t>(cells.size(), 1 + random() % 3));
  return board.with_bishops(cells);
}

}  // namespace bishops::test
