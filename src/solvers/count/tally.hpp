// Which counts are wanted, and the stretch of a polynomial that holds them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <tuple>
#include <vector>

#include "arithmetic/polynomial.hpp"

namespace bishops {

/// The sizes from `least` to `most`; none if `least` is the greater.
struct Window {
  static constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max() / 16;

  std::int64_t least = 0;
  std::int64_t most = unbounded;

  bool empty() const { return least > most; }
  std::int64_t length() const { return empty() ? 0 : most - least + 1; }
  bool holds(std::int64_t size) const { return least <= size && size <= most; }
  Window shifted(std::int64_t by) const { return {least + by, most + by}; }
  Window within(const Window& other) const {
    return {std::max(least, other.least), std::min(most, other.most)};
  }
};

/// Counts by size, from `least` on. Those not stored are 0, or were not asked for.
struct Tally {
  std::int64_t least = 0;
  Polynomial counts;

  Window window() const { return {least, least + std::ssize(counts) - 1}; }
  mpz_class at(std::int64_t size) const { return window().holds(size) ? counts[size - least] : 0; }
  auto fields() { return std::tie(least, counts); }
};

/// Drops the counts outside the window and the zeros at both ends, and reduces the others.
Tally trimmed(Tally tally, const Window& window, const std::optional<mpz_class>& modulus = {});

/// The counts where each bishop stands for `factor`.
Tally stretched(Tally tally, std::int64_t factor);

/// The counts for two independent parts together, trimmed.
Tally product(const Tally& first, const Tally& second, const Window& window,
              const std::optional<mpz_class>& modulus, const Job& job);

/// The sizes that matter in some of the factors of a product: those that the others, whose largest
/// sizes add up to `others_most`, can lift into `whole`.
inline Window factor_window(const Window& whole, std::int64_t others_most) {
  return {whole.least - others_most, whole.most};
}

struct TallyPower {
  Tally base;
  std::uint64_t exponent = 1;  ///< at least 1
};

/// The counts for independent parts together, trimmed. Factors of like size meet first, and each
/// partial product keeps only the sizes that can still end in the window.
Tally product_of(std::vector<TallyPower> factors, const Window& window,
                 const std::optional<mpz_class>& modulus, const Job& job);

}  // namespace bishops
