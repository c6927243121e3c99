#include "arithmetic/random.hpp"

#include <bit>

namespace bishops {

std::uint64_t Random::below(std::uint64_t bound) {
  if (bound == 1) return 0;
  const int spare_bits = std::countl_zero(bound - 1);
  while (true) {
    const std::uint64_t value = engine_() >> spare_bits;
    if (value < bound) return value;
  }
}

mpz_class Random::big_below(const mpz_class& bound) {
  const auto words = static_cast<mp_size_t>(mpz_size(bound.get_mpz_t()));
  const int spare_bits = std::countl_zero(mpz_getlimbn(bound.get_mpz_t(), words - 1));
  mpz_class value;
  do {
    mp_limb_t* const limbs = mpz_limbs_write(value.get_mpz_t(), words);
    for (mp_size_t word = 0; word < words; ++word) limbs[word] = engine_();
    limbs[words - 1] >>= spare_bits;
    mpz_limbs_finish(value.get_mpz_t(), words);
  } while (value >= bound);
  return value;
}

}  // namespace bishops
