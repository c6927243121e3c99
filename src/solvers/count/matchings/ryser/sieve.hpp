// The inner loop of Ryser's formula, which multiplies out only the terms that are not zero.
//
// A set of rows has a low part, among the first nine rows, and a high part. Given what the high
// part adds to a column, a mask of 512 bits tells which low parts leave that column's factor
// nonzero. One AND for each column thus sifts a block of 512 terms.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "arithmetic/big.hpp"
#include "solvers/count/matchings/ryser/matrix.hpp"

namespace bishops::matchings {

class RyserSieve {
 public:
  static constexpr int max_columns = 64;
  /// Two factors then multiply in 16 bits, and eight in 64.
  static constexpr int max_column_sum = 127;
  static constexpr int max_low_rows = 9;
  static constexpr std::uint64_t prime = (std::uint64_t{1} << 61) - 1;

  enum class Ring : std::uint8_t { modulo_2_to_128, modulo_prime };
  /// The terms of the sets with evenly many rows, and of the others, not counting spare rows.
  using Sums = std::array<uint128, 2>;

  /// Each offset is from 0 to its column's sum.
  RyserSieve(const PaddedMatrix& matrix, const MatrixRow& offsets);

  std::uint64_t blocks() const { return std::uint64_t{1} << high_rows_.size(); }

  /// Adds Π (column sum − offset) for each set in the blocks `first`..`last`−1, joined by that many
  /// spare rows. Modulo the prime, the sums are left unreduced.
  void add_terms(std::uint64_t first, std::uint64_t last, int spare_rows, Ring ring,
                 Sums& sums) const;

 private:
  // Vectors of 16 bytes need no choice of instruction set: x86-64 and ARM64 both have them.
  using Shorts = std::int16_t __attribute__((vector_size(16)));
  using Words = std::uint64_t __attribute__((vector_size(16)));
  static constexpr int lanes = 8;
  /// A value for each column; 1 past the last one, once the low and the high part are added.
  using Factors = std::array<Shorts, max_columns / lanes>;
  using Mask = std::array<Words, (1 << max_low_rows) / 128>;

  static Factors packed(const MatrixRow& row, int filler);

  template <int vectors, Ring ring>
  void sift(std::uint64_t first, std::uint64_t last, Factors high, Sums& sums) const;

  int columns_;
  int vectors_;    ///< rounded up to a number for which `sift` is compiled
  Factors start_;  ///< less the offsets
  Factors spare_row_;
  std::vector<Factors> high_rows_;
  std::vector<Shorts> low_sums_;  ///< `vectors_` for each low part, in Gray order
  std::vector<Mask> masks_;
  std::array<int, max_columns> mask_at_zero_{};  ///< the index for a high part of 0, by column
};

}  // namespace bishops::matchings
