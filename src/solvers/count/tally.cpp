#include "solvers/count/tally.hpp"

#include <span>

namespace bishops {
namespace {

class ProductTree {
 public:
  /// `most` is the largest size of the whole product.
  ProductTree(const Window& window, const std::optional<mpz_class>& modulus, std::int64_t most,
              const Job& job)
      : window_(window), modulus_(modulus), most_(most), job_(job) {}

  struct Node {
    Tally tally;
    std::int64_t most = 0;  ///< its share of the whole product's largest size
  };

  Node of(std::span<TallyPower> factors) const {
    if (factors.empty()) return {{0, {1}}};
    if (factors.size() == 1) {
      const std::int64_t most = factors[0].base.window().most;
      return power({std::move(factors[0].base), most}, factors[0].exponent);
    }
    return times(of(factors.first(factors.size() / 2)), of(factors.subspan(factors.size() / 2)));
  }

 private:
  Node times(const Node& first, const Node& second) const {
    const std::int64_t most = first.most + second.most;
    return {
        product(first.tally, second.tally, factor_window(window_, most_ - most), modulus_, job_),
        most};
  }

  Node power(Node base, std::uint64_t exponent) const {
    if (exponent == 1) return base;
    const Node half = power(base, exponent / 2);
    return times(half, exponent % 2 == 0 ? half : times(half, base));
  }

  const Window& window_;
  const std::optional<mpz_class>& modulus_;
  std::int64_t most_;
  const Job& job_;
};

}  // namespace

Tally trimmed(Tally tally, const Window& window, const std::optional<mpz_class>& modulus) {
  Window kept = tally.window().within(window).shifted(-tally.least);
  Polynomial& counts = tally.counts;
  if (modulus) {
    for (std::int64_t i = kept.least; i <= kept.most; ++i) counts[i] %= *modulus;
  }
  while (!kept.empty() && counts[kept.least] == 0) ++kept.least;
  while (!kept.empty() && counts[kept.most] == 0) --kept.most;
  if (kept.empty()) return {};
  counts.resize(kept.most + 1);
  counts.erase(counts.begin(), counts.begin() + kept.least);
  tally.least += kept.least;
  return tally;
}

Tally stretched(Tally tally, std::int64_t factor) {
  if (tally.counts.empty()) return {};
  if (factor == 1) return tally;
  Tally wide{tally.least * factor, Polynomial((tally.counts.size() - 1) * factor + 1)};
  for (std::size_t i = 0; i < tally.counts.size(); ++i)
    wide.counts[i * factor].swap(tally.counts[i]);
  return wide;
}

Tally product(const Tally& first, const Tally& second, const Window& window,
              const std::optional<mpz_class>& modulus, const Job& job) {
  const std::int64_t least = first.least + second.least;
  if (window.empty() || window.most < least) return {};
  if (window.length() == 1) {
    mpz_class sum;
    for (std::int64_t size = first.least; size <= first.window().most; ++size) {
      sum += first.at(size) * second.at(window.least - size);
      job.check();
    }
    return trimmed({window.least, {sum}}, window, modulus);
  }
  const auto terms = static_cast<std::size_t>(window.most - least + 1);
  return trimmed({least, multiply(first.counts, second.counts, job, terms)}, window, modulus);
}

Tally product_of(std::vector<TallyPower> factors, const Window& window,
                 const std::optional<mpz_class>& modulus, const Job& job) {
  std::int64_t most = 0;
  for (const auto& [base, exponent] : factors) {
    if (base.counts.empty()) return {};
    most += base.window().most * static_cast<std::int64_t>(exponent);
  }
  return trimmed(ProductTree(window, modulus, most, job).of(factors).tally, window, modulus);
}

}  // namespace bishops
