// path --count.
#pragma once

#include <functional>

#include "cli/invocation.hpp"

namespace bishops::cli {

/// Throws if an option of --count is given without it.
bool wants_path_count(const Invocation& call);

ExitStatus print_path_count(
    Invocation& call, const std::function<PathQuery(const Board&, const Bindings&)>& route_on);

}  // namespace bishops::cli
