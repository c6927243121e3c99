#include "solvers/count/matchings/ryser/matrix.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "arithmetic/random.hpp"

namespace bishops::matchings {
namespace {

/// The column sums of random sets of rows. Each number of spare rows is equally likely, because
/// each costs one pass.
std::vector<MatrixRow> sampled_sums(const PaddedMatrix& matrix, std::size_t samples,
                                    std::uint64_t seed) {
  Random random(seed);
  std::vector<MatrixRow> all(samples, matrix.spare_row);
  for (MatrixRow& sums : all) {
    const auto spare_rows = static_cast<int>(random.below(matrix.spare_rows + 1));
    for (int& sum : sums) sum *= spare_rows;
    for (auto set = random.below(std::uint64_t{1} << matrix.rows.size()); set != 0;
         set &= set - 1) {
      const MatrixRow& row = matrix.rows[std::countr_zero(set)];
      for (std::size_t column = 0; column < sums.size(); ++column) sums[column] += row[column];
    }
  }
  return all;
}

}  // namespace

std::vector<MatrixRow> biadjacency_matrix(const ClassGraph& graph,
                                          const std::vector<std::uint8_t>& sides, int row_side) {
  std::vector<MatrixRow> matrix;
  for (ClassId id = 0; id < graph.size(); ++id) {
    if (sides[id] != row_side) continue;
    MatrixRow row;
    for (ClassId other = 0; other < graph.size(); ++other) {
      if (sides[other] == row_side) continue;
      row.insert(row.end(), graph[other].size, static_cast<int>(weight(graph, id, other)));
    }
    matrix.insert(matrix.end(), graph[id].size, row);
  }
  return matrix;
}

PaddedMatrix::PaddedMatrix(std::vector<MatrixRow> matrix, int size)
    : rows(std::move(matrix)),
      spare_row(rows[0].size(), 1),
      spare_rows(static_cast<int>(rows[0].size()) - size),
      spare_columns(static_cast<int>(rows.size()) - size) {
  for (MatrixRow& row : rows) row.insert(row.end(), spare_columns, 1);
  spare_row.insert(spare_row.end(), spare_columns, 0);
}

int PaddedMatrix::column_sum(int column) const {
  int sum = spare_rows * spare_row[column];
  for (const MatrixRow& row : rows) sum += row[column];
  return sum;
}

MatrixRow common_sums(const PaddedMatrix& matrix, std::size_t samples, std::uint64_t seed) {
  constexpr int rounds = 3;
  constexpr int unchosen = -1;
  const std::vector<MatrixRow> sums = sampled_sums(matrix, samples, seed);
  MatrixRow offsets(matrix.columns(), unchosen);
  std::vector<int> zeros(samples);  // the columns that are at their offsets
  for (int round = 0; round < rounds; ++round) {
    for (int column = 0; column < matrix.columns(); ++column) {
      int& offset = offsets[column];
      std::vector<int> gains(matrix.column_sum(column) + 1);
      for (std::size_t set = 0; set < samples; ++set) {
        zeros[set] -= sums[set][column] == offset ? 1 : 0;
        gains[sums[set][column]] += zeros[set] == 0 ? 1 : 0;
      }
      offset = static_cast<int>(std::ranges::max_element(gains) - gains.begin());
      for (std::size_t set = 0; set < samples; ++set) {
        zeros[set] += sums[set][column] == offset ? 1 : 0;
      }
    }
  }
  return offsets;
}

double share_of_nonzero_terms(const PaddedMatrix& matrix, const MatrixRow& offsets,
                              std::size_t samples, std::uint64_t seed) {
  const auto is_nonzero = [&](const MatrixRow& sums) {
    return std::ranges::equal(sums, offsets, std::not_equal_to());
  };
  const auto found = std::ranges::count_if(sampled_sums(matrix, samples, seed), is_nonzero);
  return static_cast<double>(found) / static_cast<double>(samples);
}

}  // namespace bishops::matchings
