#include "tests/unit/matchings/plain_placements.hpp"

#include <algorithm>

#include "tests/support/plain_board.hpp"
#include "tests/support/plain_symmetry.hpp"

namespace bishops::test {
namespace {

void extend(const PlainBoard& plain, std::vector<std::size_t>& chosen, std::size_t from,
            std::vector<Placement>& found) {
  Placement& placement = found.emplace_back();
  for (const std::size_t index : chosen) placement.push_back(plain.cells[index]);
  std::ranges::sort(placement);
  for (std::size_t cell = from; cell < plain.cells.size(); ++cell) {
    if (std::ranges::any_of(chosen,
                            [&](auto one) { return one == cell || plain.attacks[one][cell]; })) {
      continue;
    }
    chosen.push_back(cell);
    extend(plain, chosen, cell + 1, found);
    chosen.pop_back();
  }
}

}  // namespace

std::vector<Placement> plain_placements(const Board& board, bool up_to_symmetry) {
  const PlainBoard plain(board);
  std::vector<std::size_t> chosen;
  for (const Cell& cell : board.bishops()) chosen.push_back(plain.index(cell));
  std::vector<Placement> found;
  extend(plain, chosen, 0, found);
  for (const CellMap& motion : up_to_symmetry ? plain_symmetries(board) : std::vector<CellMap>{}) {
    std::erase_if(found, [&](const Placement& placement) {
      Placement moved;
      for (const Cell& cell : placement) moved.push_back(motion.at(cell));
      std::ranges::sort(moved);
      return moved < placement;
    });
  }
  std::ranges::sort(found, [](const Placement& a, const Placement& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  return found;
}

std::vector<Integer> sizes_of(const std::vector<Placement>& placements) {
  std::vector<std::uint64_t> counts(placements.back().size() + 1);
  for (const Placement& placement : placements) ++counts[placement.size()];
  return {counts.begin(), counts.end()};
}

std::vector<Placement> of_size(std::vector<Placement> placements, std::size_t size) {
  std::erase_if(placements, [&](const Placement& one) { return one.size() != size; });
  return placements;
}

}  // namespace bishops::test
