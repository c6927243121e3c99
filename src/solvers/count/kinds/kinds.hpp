// Counting and listing the placements of every kind but plain matchings.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bishops/count.hpp"
#include "board/diagonal_graph.hpp"
#include "solvers/count/kinds/spec.hpp"
#include "solvers/list/placement_source.hpp"
#include "support/job.hpp"

namespace bishops::kinds {

/// As the public functions, for a valid modulus and Algorithm::automatic, general, tree or
/// exhaustive.
Integer count(const Board& board, const CountQuery& query, const Job& job);
std::vector<Integer> count_by_size(const Board& board, const CountQuery& query, const Job& job);
Estimate estimate(const Board& board, const CountQuery& query, bool by_size, const Job& job);

/// For a k of min or max: that size, or nothing if there is no placement.
std::optional<Integer> extreme_size(const Board& board, const CountQuery& query, const Job& job);

/// The count, or each count by size, is below 2 to this power. The bound is proved.
double count_bits(const Board& board, const CountQuery& query, const Job& job);

/// Each placement once, in an order that is the same on every run.
std::unique_ptr<PlacementSource> list(const Board& board, const DiagonalGraph& graph,
                                      const KindSpec& kind, const Size& size, const Job& job);
/// The same on components of the graph, where the kind's rules hold. Only the graph's edges are
/// read.
std::unique_ptr<PlacementSource> list_in(const DiagonalGraph& graph,
                                         std::span<const Subboard> subboards, const KindSpec& kind,
                                         const Size& size, const Job& job);

}  // namespace bishops::kinds
