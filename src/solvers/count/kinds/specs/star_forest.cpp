#include "solvers/count/kinds/specs/star_forest.hpp"

#include <algorithm>

namespace bishops::kinds {

void StarForest::Line::add_witness(DiagonalId witness) {
  for (DiagonalId& known : witnesses) {
    if (known == no_vertex) known = witness;
    if (known == witness) return;
  }
  has_lasting_witness = true;
}

bool StarForest::Line::keeps_witness(const Crossing& added) const {
  return has_lasting_witness || std::ranges::any_of(witnesses, [&](DiagonalId witness) {
           return witness != no_vertex && witness != added.down && witness != added.up;
         });
}

std::optional<std::uint32_t> StarForest::further_cell(const CellIndices& bishops) {
  lines_.assign(graph_.diagonals(), {});
  for (const std::uint32_t cell : bishops) {
    const auto [down, up] = graph_.edges[cell];
    ++lines_[down].bishops;
    if (down != up) ++lines_[up].bishops;
    lines_[down].partner = up;
    lines_[up].partner = down;
  }
  for (const auto [down, up] : graph_.edges) {
    if (down == up) {
      lines_[down].has_lasting_witness = true;
      continue;
    }
    if (lines_[up].bishops == 0) lines_[down].add_witness(up);
    if (lines_[down].bishops == 0) lines_[up].add_witness(down);
  }
  leaves_at_risk_.clear();
  for (DiagonalId id = 0; id < lines_.size(); ++id) {
    const Line& line = lines_[id];
    if (line.bishops == 1 && lines_[line.partner].bishops > 1 && !line.has_lasting_witness) {
      leaves_at_risk_.push_back(id);
    }
  }
  for (std::uint32_t cell = 0; cell < graph_.edges.size(); ++cell) {
    if (admits(graph_.edges[cell])) return cell;
  }
  return std::nullopt;
}

bool StarForest::admits(const Crossing& added) const {
  const DiagonalId empty = lines_[added.down].bishops == 0 ? added.down : added.up;
  if (lines_[empty].bishops != 0) return false;
  const Line& hub = lines_[added.other(empty)];
  if (hub.bishops != 0 && !lines_[empty].keeps_witness(added)) return false;
  if (hub.bishops == 1) {
    const Line& leaf = lines_[hub.partner];
    if (&leaf == &hub || leaf.bishops > 1 || !leaf.keeps_witness(added)) return false;
  }
  return std::ranges::all_of(leaves_at_risk_,
                             [&](DiagonalId leaf) { return lines_[leaf].keeps_witness(added); });
}

}  // namespace bishops::kinds
