// Which question each sequence asks. The catalogue holds no answers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "bishops/count.hpp"
#include "bishops/sequence.hpp"
#include "bishops/table.hpp"

namespace bishops::oeis {

/// One board for each n from the offset on.
struct Boards {
  std::string description;
  std::function<Board(std::uint64_t n)> at;
  std::string arguments;  ///< as the command line names them
  Piece piece = Piece::bishop;
};

/// Which of a board's counts are terms.
struct Sizes {
  enum class Rule { fixed, n, row, row_below_side };
  Rule rule = Rule::fixed;
  Size k;  ///< for Rule::fixed
};

struct Question {
  std::string id;
  std::uint64_t offset = 0;
  Boards boards;
  Sizes sizes;
  Kind of = Kind::independent;
  bool up_to_symmetry = false;
  /// If set, the terms count these routes instead of placements.
  std::optional<PathCountQuery> routes;
  /// A path needs a move, but this sequence also counts one that has none and covers its board.
  bool counts_lone_cell = false;

  SequenceEntry entry() const;
  /// How many terms board n gives.
  std::uint64_t terms_of(std::uint64_t n) const;
  bool is_triangle() const {
    return sizes.rule == Sizes::Rule::row || sizes.rule == Sizes::Rule::row_below_side;
  }
  /// The terms from board n on.
  TableQuery table_from(std::uint64_t n) const;
  /// The command line for the same table, from the offset to board `last`. It leaves out a lone
  /// cell.
  std::string command(std::uint64_t last) const;
};

/// Throws, naming the nearest, if there is none.
Question find_question(std::string_view id);

}  // namespace bishops::oeis
