// The specs that the files of this folder define.
#pragma once

#include "solvers/count/kinds/spec.hpp"

namespace bishops::kinds {

extern const KindSpec maximal_spec;
extern const KindSpec dominating_spec;
extern const KindSpec total_dominating_spec;
extern const KindSpec minimal_dominating_spec;
extern const KindSpec connected_dominating_spec;
extern const KindSpec irredundant_spec;
extern const KindSpec maximal_irredundant_spec;
extern const KindSpec minimal_total_dominating_spec;
extern const KindSpec connected_spec;

}  // namespace bishops::kinds
