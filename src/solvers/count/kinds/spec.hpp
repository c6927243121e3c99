// Everything that sets one kind of placement apart. Each kind has a file in specs/, and no other
// code of the counting engines knows one kind from another.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bishops/count.hpp"

namespace bishops {

class Job;
struct DiagonalGraph;
struct Symmetry;
struct Tally;

namespace kinds {

class Rules;
struct Filter;
struct Request;
struct ScanMethod;
struct SmallestForm;
struct Subboard;
struct SubsetMethod;
struct TreeModel;

enum class Across {
  product,  ///< a placement is one of the kind in every component
  sum,      ///< a placement lies within one component, and is not empty
};

/// The defaults claim nothing, so a kind that leaves a field out only misses a shortcut.
struct KindSpec {
  std::string_view name;
  Across components;
  /// The definition, as `count_sets<…>` of exhaustive.hpp.
  std::vector<std::uint64_t> (*exhaustive)(const Subboard&, const Job&);
  /// The labels and moves of the sweep.
  const Rules& (*rules)();

  /// Every cell is occupied or attacked.
  bool dominates = false;
  /// No bishop attacks another, so placed bishops that do are an error.
  bool independent = false;
  /// There are no more bishops than diagonals and self-crossing cells together.
  bool sparse = false;
  /// For Across::product: a bishop on every cell is a placement if each component has this many
  /// cells. Otherwise there is no placement at all.
  std::optional<std::size_t> fills_from;
  /// The largest placements are the largest non-attacking ones.
  bool largest_are_maximum = false;
  /// A kind that is cheaper to count, and has the same smallest placements if no bishop is placed.
  std::optional<Kind> same_smallest;
  /// The smallest placements are those that `dominate` looks for with this query.
  std::optional<DominateQuery> smallest_by_search;
  /// For estimates: about how many bishops the smallest placement needs for each diagonal that it
  /// has to occupy.
  double bishops_per_diagonal = 1;
  /// Gives a graph with the same counts by size and no placed bishop.
  DiagonalGraph (*without_placed)(const DiagonalGraph&) = nullptr;

  /// For Ferrers boards: the quickest scan, and one to check it. Either may be null.
  std::array<const ScanMethod*, 2> scans{};
  /// For Ferrers boards: a closed form for the smallest placements.
  const SmallestForm* smallest = nullptr;
  const SubsetMethod* subsets = nullptr;
  /// How the tables of a tree decomposition join.
  const TreeModel* tree = nullptr;
  /// For a kind whose rules do not hold on every board: what serves on the others.
  const Filter* filter = nullptr;
  /// The placements of a square board of side 4 or more that a symmetry other than the identity
  /// fixes, at no more than the cost of counting them all.
  Tally (*fixed_on_square)(const Board&, const Symmetry&, const Request&, const Job&) = nullptr;
};

/// In the order of the enumerators.
std::vector<Kind> every_kind();
const KindSpec& spec(Kind kind);

/// Whether the kind is that of all matchings, which have engines of their own. Its spec has no
/// methods.
inline bool is_plain_matching(const KindSpec& kind) {
  return kind.rules == nullptr;
}

inline bool is_plain_matching(Kind kind) {
  return is_plain_matching(spec(kind));
}

}  // namespace kinds
}  // namespace bishops
