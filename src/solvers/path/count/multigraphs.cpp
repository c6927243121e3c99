#include "solvers/path/count/multigraphs.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace bishops::paths {
namespace {

/// The independent geometric counts, one for each pair of ports, that have the most entropy while
/// the bounds hold on average. The number of multigraphs is about e to that entropy, times the
/// chance that each port is at its mean (Barvinok and Hartigan's estimate for contingency tables).
class GeometricModel {
 public:
  GeometricModel(std::span<const double> ends, double most_fragments,
                 std::span<const std::uint8_t> runs) {
    for (std::size_t port = 0; port < runs.size(); ++port) {
      if (ends[port] == 0) continue;
      if (groups_.empty() || runs[port] != runs[port - 1]) groups_.push_back({});
      groups_.back().ports += 1;
      groups_.back().most_ends = std::max(groups_.back().most_ends, ends[port]);
    }
    constexpr int rounds = 30;
    for (int round = 0; round < rounds; ++round) {
      const double fragments = measure();
      for (Group& group : groups_)
        group.spare *= std::sqrt(group.most_ends / (group.ends + group.spare));
      scarcity_ = std::min(1.0, scarcity_ * std::sqrt(most_fragments / fragments));
    }
    fragments_ = measure();
  }

  double log_classes() const {
    double sum = -fragments_ * std::log(scarcity_);
    for (const Group& group : groups_) {
      const double each =
          group.log_weight + std::log1p(group.spare) - group.most_ends * std::log(group.ratio()) -
          std::log(1 + 2 * std::numbers::pi * (group.variance + group.spare * (1 + group.spare))) /
              2;
      // Only the twins that hold an end can be told apart.
      const double untouched = group.ports * group.untouched;
      sum += group.ports * each - log_factorial(group.ports) + log_factorial(untouched);
    }
    return std::max(sum, 0.0);
  }

 private:
  struct Group {
    double ports = 0;
    double most_ends = 0;
    double spare = 1;  ///< the mean of what a port has below its bound
    double ends = 0;
    double variance = 0;
    double log_weight = 0;
    double untouched = 1;

    double ratio() const { return spare / (1 + spare); }
  };

  /// By Stirling's formula, since lgamma is not safe among threads.
  static double log_factorial(double n) { return (n + 0.5) * std::log(n + 1) - n; }

  /// Returns the mean number of fragments.
  double measure() {
    double ends = 0;
    for (Group& own : groups_) {
      own.ends = own.variance = own.log_weight = 0;
      for (const Group& other : groups_) {
        const double ratio = scarcity_ * own.ratio() * other.ratio();
        const double mean = ratio / (1 - ratio);
        // A port's loop has both of its ends there.
        const double pairs = other.ports + (&own == &other ? 1 : 0);
        own.ends += pairs * mean;
        own.variance += pairs * mean * (1 + mean);
        own.log_weight -= pairs * std::log1p(-ratio) / 2;
      }
      own.untouched = std::exp(-2 * own.log_weight);
      ends += own.ports * own.ends;
    }
    return ends / 2;
  }

  std::vector<Group> groups_;
  double scarcity_ = 1;  ///< below 1 if the fragments are too few to fill the ports
  double fragments_ = 0;
};

}  // namespace

double log_multigraphs(std::span<const double> ends, double most_fragments,
                       std::span<const std::uint8_t> runs) {
  const bool has_ends = std::ranges::max(ends) > 0 && most_fragments > 0;
  return has_ends ? GeometricModel(ends, most_fragments, runs).log_classes() : 0;
}

}  // namespace bishops::paths
