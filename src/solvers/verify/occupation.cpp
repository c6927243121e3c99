#include "solvers/verify/occupation.hpp"

#include <algorithm>

#include "board/piece.hpp"
#include "board/shapes.hpp"
#include "graph/disjoint_sets.hpp"
#include "support/errors.hpp"
#include "support/pace.hpp"

namespace bishops {

Fault cell_fault(const Board& board, const std::vector<Cell>& cells) {
  for (const Cell& cell : cells) {
    if (board.has(cell)) continue;
    Finding finding{fmt::format("The cell {} {}.", board.name(cell), why_unusable(board.at(cell)))};
    if (board.at(cell) != Content::outside) finding.cells = {cell};
    return finding;
  }
  std::vector<Cell> sorted = cells;
  if (!std::is_sorted(sorted.begin(), sorted.end())) std::sort(sorted.begin(), sorted.end());
  if (const auto twice = std::adjacent_find(sorted.begin(), sorted.end()); twice != sorted.end()) {
    return Finding{fmt::format("The cell {} is listed twice.", board.name(*twice)), {*twice}};
  }
  for (const Cell& cell : board.bishops()) {
    if (std::binary_search(sorted.begin(), sorted.end(), cell)) continue;
    return Finding{fmt::format("The bishop placed at {} is left out.", board.name(cell)), {cell}};
  }
  return std::nullopt;
}

Occupation::Occupation(const Board& board, const std::vector<Cell>& bishops, const Job& job)
    : board_(board),
      bishops_(bishops),
      geometry_(Geometry::of(board, job)),
      covered_(geometry_->absent()),
      shared_(covered_.size()) {
  std::vector<std::uint32_t> holder(covered_.size());
  job.check();
  Pace pace(job);
  for (std::uint32_t bishop = 0; bishop < bishops.size(); ++bishop) {
    pace.spend(20);
    const Crossing lines = geometry_->through(bishops[bishop]);
    for (const DiagonalId diagonal : {lines.down, lines.up}) {
      if (covered_[diagonal] && holder[diagonal] != bishop) {
        shared_[diagonal] = true;
        if (!attack_)
          attack_ = describe_attack(bishops[holder[diagonal]], bishops[bishop], diagonal);
      }
      covered_[diagonal] = true;
      holder[diagonal] = bishop;
    }
  }
}

Fault Occupation::domination_fault(const DominateQuery& query) const {
  if (const std::optional<Cell> cell = uncovered_cell()) {
    return Finding{
        fmt::format("The bishops do not dominate the board: none attacks {}.", board_.name(*cell)),
        {*cell}};
  }
  Fault fault = query.independent ? attack_ : std::nullopt;
  if (!fault && query.total) fault = unattacked_bishop();
  if (!fault && query.connected) fault = unconnected_pair(true);
  return fault;
}

Fault Occupation::unattacked_bishop() const {
  for (const Cell& cell : bishops_) {
    const Crossing lines = geometry_->through(cell);
    if (shared_[lines.down] || shared_[lines.up]) continue;
    return Finding{fmt::format("No bishop attacks the one at {}.", board_.name(cell)), {cell}};
  }
  return std::nullopt;
}

Fault Occupation::unconnected_pair(bool within_components) const {
  const std::vector<std::uint32_t> component =
      within_components ? geometry_->components_without(geometry_->absent())
                        : std::vector<std::uint32_t>(covered_.size());
  DisjointSets groups(component.size());
  for (const Cell& cell : bishops_) {
    const Crossing lines = geometry_->through(cell);
    groups.join(lines.down, lines.up);
  }
  std::vector<const Cell*> first_in(component.size());
  for (const Cell& cell : bishops_) {
    const DiagonalId line = geometry_->through(cell).down;
    const Cell*& first = first_in[component[line]];
    if (first == nullptr) first = &cell;
    if (groups.root(geometry_->through(*first).down) == groups.root(line)) continue;
    return Finding{fmt::format("No chain of attacks joins the bishops at {} and {}.",
                               board_.name(*first), board_.name(cell)),
                   {*first, cell}};
  }
  return std::nullopt;
}

Fault Occupation::certificate_fault(const std::vector<Diagonal>& certificate) const {
  DiagonalSet removed = geometry_->absent();
  for (const Cell& cell : board_.bishops()) {
    const Crossing lines = geometry_->through(cell);
    removed[lines.down] = removed[lines.up] = true;
  }
  for (const auto& [cell, slope] : certificate) {
    if (!board_.has(cell)) {
      return Finding{fmt::format("The certificate's cell {} {}.", board_.name(cell),
                                 why_unusable(board_.at(cell)))};
    }
    const DiagonalId diagonal = geometry_->through(cell).along(slope);
    if (removed[diagonal]) {
      return Finding{fmt::format("The certificate counts {} twice, or with a placed bishop on it.",
                                 describe({cell, slope}))};
    }
    removed[diagonal] = true;
  }
  const std::vector<std::uint32_t> component = geometry_->components_without(removed);
  std::vector<std::uint32_t> sizes(component.size());
  for (DiagonalId diagonal = 0; diagonal < component.size(); ++diagonal) {
    if (!removed[diagonal])
      sizes[component[diagonal]] += geometry_->crosses_itself(diagonal) ? 2 : 1;
  }
  std::uint64_t bound = board_.bishops().size() + certificate.size();
  for (const std::uint32_t size : sizes) bound += size / 2;
  if (bound == bishops_.size()) return std::nullopt;
  return Finding{fmt::format("The certificate's bound is {}, but there are {} bishops.", bound,
                             bishops_.size())};
}

std::string Occupation::describe(const Diagonal& diagonal) const {
  if (has_straight_lines(board_) && board_.dimension() == 2) {
    return fmt::format("the {} of {}", diagonal.slope == Slope::down ? "column" : "row",
                       board_.name(diagonal.cell));
  }
  return fmt::format("the {} diagonal through {}", diagonal.slope == Slope::down ? "down" : "up",
                     board_.name(diagonal.cell));
}

Finding Occupation::describe_attack(const Cell& first, const Cell& second,
                                    DiagonalId diagonal) const {
  const Slope slope = geometry_->through(first).down == diagonal ? Slope::down : Slope::up;
  return {fmt::format("The bishops at {} and {} attack each other along {}.", board_.name(first),
                      board_.name(second), describe({first, slope})),
          {first, second}};
}

}  // namespace bishops
