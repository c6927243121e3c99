#include "solvers/count/matchings/ryser/sieve.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace bishops::matchings {
namespace {

/// In this order the sets differ by one row, so they have evenly and oddly many by turns.
std::uint64_t gray_code(std::uint64_t index) {
  return index ^ index >> 1;
}

template <RyserSieve::Ring ring>
uint128 times_word(uint128 product, std::int64_t factor) {
  if constexpr (ring == RyserSieve::Ring::modulo_2_to_128) {
    return product * static_cast<uint128>(factor);
  } else {
    // 2^61 is 1. The factor becomes positive and below 2^62, and the product stays below 2^62.
    constexpr std::uint64_t prime = RyserSieve::prime;
    const uint128 wide =
        uint128{static_cast<std::uint64_t>(product)} * (static_cast<std::uint64_t>(factor) + prime);
    const std::uint64_t folded =
        (static_cast<std::uint64_t>(wide) & prime) + static_cast<std::uint64_t>(wide >> 61);
    return (folded & prime) + (folded >> 61);
  }
}

}  // namespace

RyserSieve::Factors RyserSieve::packed(const MatrixRow& row, int filler) {
  Factors factors{};
  for (int column = 0; column < max_columns; ++column) {
    factors[column / lanes][column % lanes] =
        static_cast<std::int16_t>(column < std::ssize(row) ? row[column] : filler);
  }
  return factors;
}

RyserSieve::RyserSieve(const PaddedMatrix& matrix, const MatrixRow& offsets)
    : columns_(matrix.columns()),
      vectors_(columns_ <= 4 * lanes   ? 4
               : columns_ <= 5 * lanes ? 5
                                       : max_columns / lanes),
      start_(packed(offsets, -1)),
      spare_row_(packed(matrix.spare_row, 0)) {
  for (Shorts& some : start_) some = -some;
  const int low_rows = std::min(max_low_rows, static_cast<int>(matrix.rows.size()));
  for (std::size_t row = low_rows; row < matrix.rows.size(); ++row) {
    high_rows_.push_back(packed(matrix.rows[row], 0));
  }

  const std::uint64_t low_parts = std::uint64_t{1} << low_rows;
  Mask all{};
  for (std::uint64_t part = 0; part < low_parts; ++part) {
    all[part / 128][part / 64 % 2] |= std::uint64_t{1} << part % 64;
  }
  for (int column = 0; column < columns_; ++column) {
    mask_at_zero_[column] = static_cast<int>(masks_.size()) + offsets[column];
    masks_.insert(masks_.end(), matrix.column_sum(column) + 1, all);
  }
  for (std::uint64_t part = 0; part < low_parts; ++part) {
    MatrixRow sums(columns_);
    for (int column = 0; column < columns_; ++column) {
      for (std::uint64_t set = gray_code(part); set != 0; set &= set - 1) {
        sums[column] += matrix.rows[std::countr_zero(set)][column];
      }
      if (sums[column] > offsets[column]) continue;
      Mask& cancelling = masks_[mask_at_zero_[column] - sums[column]];
      cancelling[part / 128][part / 64 % 2] &= ~(std::uint64_t{1} << part % 64);
    }
    const Factors low = packed(sums, 0);
    low_sums_.insert(low_sums_.end(), low.begin(), low.begin() + vectors_);
  }
}

template <int vectors, RyserSieve::Ring ring>
void RyserSieve::sift(std::uint64_t first, std::uint64_t last, Factors high, Sums& sums) const {
  Sums totals = sums;
  for (std::uint64_t block = first;;) {
    std::array<std::int16_t, max_columns> values;
    std::memcpy(values.data(), high.data(), vectors * sizeof(Shorts));
    Mask nonzero = masks_[mask_at_zero_[0] + values[0]];
    for (int column = 1; column < columns_; ++column) {
      const Mask& mask = masks_[mask_at_zero_[column] + values[column]];
#pragma GCC unroll 4
      for (std::size_t i = 0; i < mask.size(); ++i) nonzero[i] &= mask[i];
    }

    const auto words = std::bit_cast<std::array<std::uint64_t, sizeof(Mask) / 8>>(nonzero);
    for (std::size_t word = 0; word < words.size(); ++word) {
      for (std::uint64_t left = words[word]; left != 0; left &= left - 1) {
        const std::size_t part = 64 * word + std::countr_zero(left);
        const Shorts* low = &low_sums_[part * vectors];
        uint128 product = 1;
#pragma GCC unroll 4
        for (int i = 0; i < vectors; i += 2) {
          Shorts f = high[i] + low[i];
          if (i + 1 < vectors) f *= high[i + 1] + low[i + 1];
          const std::int64_t front = std::int64_t{f[0] * f[1]} * std::int64_t{f[2] * f[3]};
          const std::int64_t back = std::int64_t{f[4] * f[5]} * std::int64_t{f[6] * f[7]};
          product = i + 1 < vectors ? times_word<ring>(times_word<ring>(product, front), back)
                                    : times_word<ring>(product, front * back);
        }
        totals[(part ^ block) & 1] += product;
      }
    }

    if (++block == last) break;
    const int row = std::countr_zero(block);
    const bool joins = (gray_code(block) >> row & 1) != 0;
#pragma GCC unroll 8
    for (int i = 0; i < vectors; ++i) high[i] += joins ? high_rows_[row][i] : -high_rows_[row][i];
  }
  sums = totals;
}

void RyserSieve::add_terms(std::uint64_t first, std::uint64_t last, int spare_rows, Ring ring,
                           Sums& sums) const {
  Factors high = start_;
  for (int i = 0; i < vectors_; ++i) {
    high[i] += spare_row_[i] * static_cast<std::int16_t>(spare_rows);
    for (std::uint64_t set = gray_code(first); set != 0; set &= set - 1) {
      high[i] += high_rows_[std::countr_zero(set)][i];
    }
  }
  const auto with = [&]<int vectors>() {
    if (ring == Ring::modulo_prime)
      return sift<vectors, Ring::modulo_prime>(first, last, high, sums);
    sift<vectors, Ring::modulo_2_to_128>(first, last, high, sums);
  };
  if (vectors_ == 4) return with.operator()<4>();
  if (vectors_ == 5) return with.operator()<5>();
  with.operator()<max_columns / lanes>();
}

}  // namespace bishops::matchings
