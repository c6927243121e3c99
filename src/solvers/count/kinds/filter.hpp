// Lists the placements of a wider kind, and tests each.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "solvers/count/kinds/request.hpp"
#include "solvers/list/placement_source.hpp"

namespace bishops::kinds {

struct Filter {
  using Test = std::function<bool(const CellIndices&)>;

  Kind wider;
  /// Whether the kind's own rules hold on the component.
  bool (*rules_hold)(const Subboard&, const Job&);
  /// Tells which placements of the wider kind belong to this one. It may refer to the graph.
  Test (*test_on)(const DiagonalGraph&);
};

bool rules_hold(const KindSpec& kind, std::span<const Subboard> subboards, const Job& job);

/// Empty unless the kind has a filter. `share` is as for `choose_method`.
std::optional<Factor> plan_filter(const Subboard& subboard, const Request& request, double share,
                                  const Job& job);

/// The subboards are those of the graph, and the kind must have a filter.
std::unique_ptr<PlacementSource> list_filtered(const DiagonalGraph& graph,
                                               std::span<const Subboard> subboards,
                                               const KindSpec& kind, const Size& size,
                                               const Job& job);

inline constexpr std::string_view filter_limits =
    "where a diagonal crosses itself or three cross each other, this kind is found by testing "
    "every "
    "placement of a wider one";

}  // namespace bishops::kinds
