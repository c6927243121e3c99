// Exactly uniform numbers. The standard fixes the output of its engines, but not of its
// distributions, so these are our own.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "arithmetic/big.hpp"

namespace bishops {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// `bound` must be positive.
  std::uint64_t below(std::uint64_t bound);
  mpz_class big_below(const mpz_class& bound);

  template <typename Value>
  void shuffle(std::vector<Value>& values) {
    for (std::size_t size = values.size(); size > 1; --size)
      std::swap(values[size - 1], values[below(size)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace bishops
