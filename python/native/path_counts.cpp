#include "bindings.hpp"

namespace bishops::python {
namespace {

PathCountQuery single_query_from(const Board& board, Keywords query) {
  PathCountQuery asked = path_count_query_from(query);
  asked.route = path_query_from(board, query);
  return asked;
}

}  // namespace

PathCountQuery path_count_query_from(Keywords query) {
  const CountQuery shared = count_query_from(query);
  PathCountQuery asked{.directed = nb::cast<bool>(query["directed"]),
                       .mod = shared.mod,
                       .double_check = shared.double_check};
  if (nb::cast<bool>(query["total"]) || !query["k"].is_none()) asked.k = shared.k;
  return asked;
}

void bind_path_counts(nb::module_& module) {
  module.def("count_paths", [](const Board& board, Keywords query, Keywords keywords) {
    const PathCountQuery asked = single_query_from(board, query);
    const std::optional<std::string> checkpoint = checkpoint_from(query);
    return to_python(run(keywords, [&](Options options) {
      options.checkpoint = checkpoint;
      return count_paths(board, asked, options);
    }));
  });
  module.def("estimate_paths", [](const Board& board, Keywords query, Keywords keywords) {
    const Estimate cost = run(keywords, estimate_paths, board, single_query_from(board, query));
    return nb::make_tuple(cost.method, cost.seconds, cost.bytes, cost.refusal);
  });
}

}  // namespace bishops::python
