// The number of ways to reach a state, in a fixed number of words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>

#include "arithmetic/big.hpp"

namespace bishops::paths {

using Word = std::uint64_t;

/// Residues modulo a word, or modulo a power of 2 that is above the answer. So terms may be
/// negative.
class Weights {
 public:
  /// The answer is below 2^`bits`, and is only needed modulo `modulus`.
  Weights(double bits, std::optional<Word> modulus)
      : words_(modulus ? 1 : static_cast<std::size_t>(bits / 64) + 1),
        modulus_(modulus.value_or(0)) {}

  std::size_t words() const { return words_; }
  auto fields() { return std::tie(words_, modulus_); }

  /// sum += value × factor
  void add_product(Word* sum, const Word* value, std::int64_t factor) const {
    const Word size = factor < 0 ? -static_cast<Word>(factor) : static_cast<Word>(factor);
    if (modulus_ != 0) {
      const Word term = factor < 0 ? modulus_ - value[0] : value[0];
      sum[0] = static_cast<Word>((uint128{term} * size + sum[0]) % modulus_);
      return;
    }
    // The complement of a value is one less than its negative.
    const Word complement = factor < 0 ? ~Word{0} : 0;
    Word carry = factor < 0 ? size : 0;
    for (std::size_t i = 0; i < words_; ++i) {
      const uint128 column = uint128{value[i] ^ complement} * size + sum[i] + carry;
      sum[i] = static_cast<Word>(column);
      carry = static_cast<Word>(column >> 64);
    }
  }

  mpz_class read(const Word* value) const {
    return to_mpz(Integer::from_words({value, value + words_}));
  }

  /// From 0 to below the modulus.
  mpz_class reduced(mpz_class value) const {
    if (modulus_ != 0) return to_mpz(residue_of(value, modulus_));
    mpz_fdiv_r_2exp(value.get_mpz_t(), value.get_mpz_t(), 64 * words_);
    return value;
  }

 private:
  std::size_t words_;
  Word modulus_;  ///< 0 for the power of 2
};

}  // namespace bishops::paths
