// The sweep of a lane, column by column, with its repeating part stored once.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "solvers/count/kinds/spec.hpp"
#include "solvers/count/kinds/sweep/diagram.hpp"
#include "solvers/strips/strip_board.hpp"

namespace bishops::strips {

/// The placements on the lane's board of length `first_length` + 2j are the paths through
/// `opening`, j times `period`, and `closing`.
struct TransferMatrix {
  struct Layer {
    kinds::StateLayer from;
    std::size_t targets = 0;
  };
  using Layers = std::vector<Layer>;

  Lane lane;
  std::int64_t first_length = 0;
  Layers opening;
  Layers period;
  Layers closing;

  /// Between two periods.
  std::size_t states() const { return period.back().targets; }
  /// Of one period and the closing.
  double arcs() const;
  double widest() const;
  mpz_class periods(const mpz_class& length) const { return (length - to_mpz(first_length)) / 2; }
};

/// A round figure, for budgets.
inline constexpr double seconds_to_build_a_state = 120e-9;

bool has_transfer_matrix(Kind kind, const Lane& lane);

/// The total of a part, and its number of copies.
using PartCount = std::pair<mpz_class, std::uint64_t>;

/// Multiplies or adds them, as the kind asks.
mpz_class total_of_parts(Kind kind, std::span<const PartCount> parts);

/// Builds each lane's matrix of one kind once.
class TransferMatrices {
 public:
  explicit TransferMatrices(Kind kind) : kind_(kind) {}

  /// Null if its layers have more than `max_states` states in all, or if the kind has no matrix.
  std::shared_ptr<const TransferMatrix> of(const Lane& lane, double max_states, const Job& job);

 private:
  struct Attempt {
    std::shared_ptr<const TransferMatrix> matrix;
    double max_states = 0;
  };

  Kind kind_;
  std::map<Lane, Attempt> attempts_;
};

}  // namespace bishops::strips
