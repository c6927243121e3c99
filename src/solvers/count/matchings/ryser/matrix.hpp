// The square matrix whose permanent counts a bipartite graph's matchings of one size.
#pragma once

#include <cstdint>
#include <vector>

#include "graph/class_graph.hpp"

namespace bishops::matchings {

using MatrixRow = std::vector<int>;

/// A row for each vertex of one side, a column for each of the other, and the edges as entries.
std::vector<MatrixRow> biadjacency_matrix(const ClassGraph& graph,
                                          const std::vector<std::uint8_t>& sides, int row_side);

/// For matchings of k edges, an r × c matrix gains r − k spare columns and c − k spare rows. They
/// hold ones, and zeros where they meet. A matching then extends to (r − k)! (c − k)! perfect ones.
struct PaddedMatrix {
  PaddedMatrix(std::vector<MatrixRow> matrix, int size);

  int columns() const { return static_cast<int>(spare_row.size()); }
  int column_sum(int column) const;

  std::vector<MatrixRow> rows;  ///< without the spare ones
  MatrixRow spare_row;
  int spare_rows;
  int spare_columns;
};

/// For each column, a sum that it has in many sets of rows where the other columns miss theirs.
/// They are fitted to a seeded sample of the sets, and affect only the speed.
MatrixRow common_sums(const PaddedMatrix& matrix, std::size_t samples, std::uint64_t seed);

/// The share of a sample of the sets of rows in which no column sums to its offset.
double share_of_nonzero_terms(const PaddedMatrix& matrix, const MatrixRow& offsets,
                              std::size_t samples, std::uint64_t seed);

}  // namespace bishops::matchings
