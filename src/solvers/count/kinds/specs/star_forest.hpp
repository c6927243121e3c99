// Whether an irredundant placement stays so with a further bishop, on any diagonal graph.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "board/diagonal_graph.hpp"
#include "solvers/list/placement_source.hpp"

namespace bishops::kinds {

class StarForest {
 public:
  /// The graph must outlive this.
  explicit StarForest(const DiagonalGraph& graph) : graph_(graph) {}

  /// The first cell that takes one. The bishops must be irredundant.
  std::optional<std::uint32_t> further_cell(const CellIndices& bishops);

 private:
  struct Line {
    std::uint32_t bishops = 0;
    DiagonalId partner = 0;  ///< the other diagonal of a bishop on it
    /// The empty diagonals that it crosses, if one bishop could occupy them all.
    std::array<DiagonalId, 2> witnesses{no_vertex, no_vertex};
    bool has_lasting_witness = false;

    void add_witness(DiagonalId witness);
    bool keeps_witness(const Crossing& added) const;
  };

  bool admits(const Crossing& added) const;

  const DiagonalGraph& graph_;
  std::vector<Line> lines_;
  std::vector<DiagonalId> leaves_at_risk_;
};

}  // namespace bishops::kinds
