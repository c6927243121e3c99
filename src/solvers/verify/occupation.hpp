// Bishops on a board, and what can be wrong with them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bishops/solve.hpp"
#include "board/geometry.hpp"

namespace bishops {

struct Finding {
  std::string sentence;
  std::vector<Cell> cells;  ///< those of the board that it names
};

/// What is wrong, if anything is.
using Fault = std::optional<Finding>;

/// A cell that the board lacks or that is listed twice, or a placed bishop that is left out.
Fault cell_fault(const Board& board, const std::vector<Cell>& cells);

/// Distinct bishops on cells that exist, and the diagonals that they hold. It refers to all three
/// arguments.
class Occupation {
 public:
  Occupation(const Board& board, const std::vector<Cell>& bishops, const Job& job);

  const Fault& attack() const { return attack_; }
  std::optional<Cell> uncovered_cell() const { return geometry_->cell_avoiding(covered_); }
  /// The first way in which the bishops fail to dominate as the query asks.
  Fault domination_fault(const DominateQuery& query) const;
  /// Two bishops that no chain of attacks joins: any two, or two in one component of the board.
  Fault unconnected_pair(bool within_components) const;
  /// No placement exceeds: the placed bishops, one for each diagonal of the certificate, and half
  /// of each component that is left, rounded down. A diagonal that crosses itself counts twice.
  Fault certificate_fault(const std::vector<Diagonal>& certificate) const;

 private:
  Fault unattacked_bishop() const;
  std::string describe(const Diagonal& diagonal) const;
  Finding describe_attack(const Cell& first, const Cell& second, DiagonalId diagonal) const;

  const Board& board_;
  const std::vector<Cell>& bishops_;
  std::unique_ptr<Geometry> geometry_;
  DiagonalSet covered_;
  DiagonalSet shared_;
  Fault attack_;
};

}  // namespace bishops
