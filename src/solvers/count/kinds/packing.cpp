#include "solvers/count/kinds/packing.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace bishops::kinds {
namespace {

// Estimates are made for boards of any size, but no packing this large is ever used.
constexpr double largest_usable = 1e15;

// The costs of GMP's operations are round figures, not a fit.
constexpr double seconds_per_call = 15e-9;
constexpr double seconds_per_added_word = 0.7e-9;
constexpr double seconds_per_multiplied_word = 2.5e-9;
constexpr double seconds_per_expanded_word = 2e-6;
constexpr double bytes_per_expanded_word = 80;

double whole_bytes(double bits) {
  return 8 * std::ceil(bits / 8);
}

Polynomial split_digits(const mpz_class& value, std::uint64_t digit_bits) {
  const std::size_t width = digit_bits / 8;
  Polynomial digits(mpz_sizeinbase(value.get_mpz_t(), 2) / digit_bits + 1);
  std::vector<unsigned char> bytes(digits.size() * width);
  mpz_export(bytes.data(), nullptr, -1, 1, 0, 0, value.get_mpz_t());
  for (std::size_t i = 0; i < digits.size(); ++i) {
    mpz_import(digits[i].get_mpz_t(), width, -1, 1, 0, 0, &bytes[i * width]);
  }
  return digits;
}

/// Reads a digit in the upper half of its range as negative, borrowed from the next.
void balance_digits(Polynomial& digits, std::uint64_t digit_bits) {
  const mpz_class base = mpz_class(1) << digit_bits;
  const mpz_class half = base / 2;
  digits.emplace_back();
  for (std::size_t i = 0; i + 1 < digits.size(); ++i) {
    if (digits[i] < half) continue;
    digits[i] -= base;
    ++digits[i + 1];
  }
}

Polynomial binomials(std::uint64_t exponent, std::size_t terms) {
  Polynomial row(std::min<std::size_t>(exponent + 1, terms), 1);
  for (std::size_t i = 1; i < row.size(); ++i) {
    row[i] = row[i - 1] * to_mpz(exponent - i + 1);
    divide_exactly(row[i], i);
  }
  return row;
}

Polynomial expand_by_halves(std::span<const mpz_class> in_y, std::size_t terms, const Job& job) {
  while (!in_y.empty() && in_y.back() == 0) in_y = in_y.first(in_y.size() - 1);
  if (in_y.size() <= 1) return {in_y.begin(), in_y.end()};
  job.check();
  const std::size_t half = in_y.size() / 2;
  Polynomial result = multiply(expand_by_halves(in_y.subspan(half), terms, job),
                               binomials(half, terms), job, terms);
  const Polynomial low = expand_by_halves(in_y.first(half), terms, job);
  for (std::size_t i = 0; i < low.size(); ++i) result[i] += low[i];
  return result;
}

}  // namespace

Packing::Packing(Basis basis, double digit_bits, double terms, double words)
    : basis_(basis),
      digit_bits_(static_cast<std::uint64_t>(std::min(digit_bits, largest_usable))),
      terms_(static_cast<std::uint64_t>(std::min(terms, largest_usable))),
      words_(std::ceil(words)) {}

Packing Packing::total(double bits, std::optional<std::uint64_t> mod) {
  Packing packing(Basis::total, 0, 1, mod ? 2 : bits / 64);
  packing.mod_ = mod;
  return packing;
}

Packing Packing::total_at_two(std::optional<std::uint64_t> mod) {
  Packing packing = total(0, mod);
  packing.digit_bits_ = 1;
  return packing;
}

Packing Packing::powers_of_x(double terms, double bits) {
  bits = whole_bytes(bits);
  return {Basis::x, bits, terms, bits * terms / 64};
}

Packing Packing::powers_of_y(double cells, double terms, double bits) {
  bits = whole_bytes(bits + 2);
  Packing packing(Basis::y, bits, terms, bits * (cells + 1) / 64);
  packing.unpacked_words_ = choice_bits(cells, terms) * terms / 64;
  return packing;
}

double Packing::bytes() const {
  return bytes_per_integer + 8 * words_;
}

double Packing::sum_seconds() const {
  return seconds_per_call + seconds_per_added_word * words_;
}

double Packing::power_seconds(double j) const {
  if (basis_ != Basis::x) return sum_seconds();
  const double power_words = std::min(words_, j * static_cast<double>(digit_bits_) / 64);
  // The work for each word grows like a root under Toom's methods, and levels off under the FFT.
  const double passes = std::min(2 * std::sqrt(power_words), 100.0);
  return sum_seconds() + seconds_per_multiplied_word * words_ * passes;
}

void Packing::times_x(mpz_class& value, std::uint64_t exponent) const {
  if (basis_ == Basis::x) {
    value <<= std::min(exponent, terms_) * digit_bits_;
  } else if (basis_ == Basis::y) {
    for (; exponent > 0; --exponent) value = (value << digit_bits_) - value;
  } else if (digit_bits_ != 0) {
    value <<= exponent * digit_bits_;
  }
  reduce(value);
}

void Packing::times_y(mpz_class& value, std::uint64_t exponent) {
  if (basis_ == Basis::x || mod_) {
    value *= y_power(exponent);
    reduce(value);
  } else {
    value <<= exponent * (basis_ == Basis::y ? digit_bits_ : 1);
  }
}

const mpz_class& Packing::y_power(std::uint64_t exponent) {
  if (y_powers_.empty()) y_powers_.emplace_back(1);
  while (y_powers_.size() <= exponent) {
    mpz_class next = y_powers_.back();
    times_x(next);
    next += y_powers_.back();
    reduce(next);
    y_powers_.push_back(std::move(next));
  }
  return y_powers_[exponent];
}

void Packing::reduce(mpz_class& value) const {
  if (mod_) {
    keep_remainder(value, *mod_);
  } else if (basis_ == Basis::x) {
    mpz_tdiv_r_2exp(value.get_mpz_t(), value.get_mpz_t(), terms_ * digit_bits_);
  }
}

Polynomial Packing::unpack(mpz_class value, const Job& job) const {
  if (mod_) value = to_mpz(residue_of(value, *mod_));
  if (basis_ == Basis::total) return {value};
  if (basis_ == Basis::x) {
    mpz_fdiv_r_2exp(value.get_mpz_t(), value.get_mpz_t(), terms_ * digit_bits_);
  }
  // At x > 0 a count is not negative, whatever the signs of its coefficients in y.
  Polynomial digits = split_digits(value, digit_bits_);
  if (basis_ == Basis::y) {
    balance_digits(digits, digit_bits_);
    digits = expand_in_x(digits, terms_, job);
  }
  return digits;
}

double choice_bits(double cells, double most) {
  if (2 * most >= cells) return cells + 1;
  if (most < 1) return 1;
  // C(n, 0) + … + C(n, k) ≤ (en/k)^k.
  return std::min(cells, most * std::log2(std::exp(1.0) * cells / most)) + 2;
}

Polynomial expand_in_x(const Polynomial& in_y, std::size_t terms, const Job& job) {
  return expand_by_halves(in_y, terms, job);
}

Estimate expansion_cost(double words) {
  return {.seconds = seconds_per_expanded_word * words, .bytes = bytes_per_expanded_word * words};
}

}  // namespace bishops::kinds
