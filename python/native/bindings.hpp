// The extension module only converts. Defaults, types and documentation are in ../bishops.
#pragma once

#include <sstream>

#include "convert.hpp"
#include "gil.hpp"

namespace bishops::python {

void bind_boards(nb::module_& module);
void bind_reading(nb::module_& module);
void bind_answers(nb::module_& module);
void bind_counts(nb::module_& module);
void bind_path_counts(nb::module_& module);
void bind_moves(nb::module_& module);
void bind_puzzles(nb::module_& module);
void bind_spreading(nb::module_& module);
void bind_families(nb::module_& module);

CountQuery count_query_from(Keywords query);
std::optional<std::string> checkpoint_from(Keywords query);
DominateQuery dominate_query_from(Keywords query);
PathQuery path_query_from(const Board& board, Keywords query);
/// Without its route.
PathCountQuery path_count_query_from(Keywords query);

/// Calls `function(arguments..., options)` without the GIL.
template <typename Function, typename... Arguments>
auto run(Keywords keywords, Function function, const Arguments&... arguments) {
  const Options options = options_from(keywords);
  auto result = without_gil([&] { return function(arguments..., options); });
  raise_pending_exception();
  return result;
}

template <typename Write>
std::string written(Write write) {
  std::ostringstream out;
  without_gil([&] { write(out); });
  raise_pending_exception();
  if (out.bad()) throw std::bad_alloc();  // which would have cut the text short
  return std::move(out).str();
}

}  // namespace bishops::python
