// Kronecker substitution: a polynomial in x, whose exponent counts bishops, is packed into one big
// integer by giving x a value so large that the coefficients stay apart, like digits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "arithmetic/polynomial.hpp"
#include "support/pace.hpp"

namespace bishops::kinds {

/// An mpz_t, and the allocator's header for its digits.
inline constexpr double bytes_per_integer = 48;

/// Rewrites a polynomial in y = 1 + x in powers of x, and keeps the first `terms`.
Polynomial expand_in_x(const Polynomial& in_y, std::size_t terms, const Job& job);
/// Its cost, for a result of that many words.
Estimate expansion_cost(double words);

/// The value of x, by which one method serves totals and counts by size alike. Sums and
/// products are those of mpz_class. y = 1 + x is the weight of a cell that may hold a bishop.
class Packing {
 public:
  /// x = 1. The answer has at most `bits` bits, and is only needed modulo `mod`.
  static Packing total(double bits, std::optional<std::uint64_t> mod);
  /// x = 2, for a scan that needs no power of y and no estimate.
  static Packing total_at_two(std::optional<std::uint64_t> mod);
  /// x is a power of 2, and x^terms = 0. The answer's coefficients have at most `bits` bits.
  static Packing powers_of_x(double terms, double bits);
  /// y is a power of 2, which makes a product with y^j a shift. The answer has degree at most
  /// `cells`, and its coefficients as a polynomial in y have at most `bits` bits.
  static Packing powers_of_y(double cells, double terms, double bits);

  /// Upper bounds for estimates: the 64-bit words of a value, and the seconds of a sum and of a
  /// product with y^j.
  double words() const { return words_; }
  double bytes() const;
  double sum_seconds() const;
  double power_seconds(double j) const;
  Estimate unpack_cost() const { return expansion_cost(unpacked_words_); }

  /// What fixes the meaning of a value, for a checkpoint.
  auto key() const { return std::tuple(basis_, digit_bits_, terms_, mod_); }
  bool is_total() const { return basis_ == Basis::total; }

  void times_x(mpz_class& value, std::uint64_t exponent = 1) const;
  void times_y(mpz_class& value, std::uint64_t exponent);
  const mpz_class& y_power(std::uint64_t exponent);
  /// Drops what the answer does not depend on, to keep the value short.
  void reduce(mpz_class& value) const;

  /// The total alone, or the coefficients of x^0, x^1, …
  Polynomial unpack(mpz_class value, const Job& job) const;

 private:
  enum class Basis { total, x, y };

  Packing(Basis basis, double digit_bits, double terms, double words);

  Basis basis_;
  std::uint64_t digit_bits_;
  std::uint64_t terms_;
  double words_;
  double unpacked_words_ = 0;
  std::optional<std::uint64_t> mod_;
  std::vector<mpz_class> y_powers_;
};

/// A bound on the bits of the number of ways to choose j of `cells` cells, for every j ≤ `most`.
double choice_bits(double cells, double most);

/// Records that many operations on integers as long as `value`.
inline void spend_on(Pace& pace, const mpz_class& value, std::size_t operations = 1) {
  pace.spend((16 + mpz_size(value.get_mpz_t())) * operations);
}

}  // namespace bishops::kinds
