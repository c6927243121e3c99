// The one list of the kinds, besides their enumerators.
#include "solvers/count/kinds/specs/registry.hpp"

#include "support/errors.hpp"

namespace bishops::kinds {
namespace {

constexpr KindSpec independent_spec{
    .name = "independent", .components = Across::product, .independent = true};

const KindSpec* find_spec(Kind kind) {
  switch (kind) {
    case Kind::independent:
      return &independent_spec;
    case Kind::maximal:
      return &maximal_spec;
    case Kind::dominating:
      return &dominating_spec;
    case Kind::total_dominating:
      return &total_dominating_spec;
    case Kind::minimal_dominating:
      return &minimal_dominating_spec;
    case Kind::connected_dominating:
      return &connected_dominating_spec;
    case Kind::irredundant:
      return &irredundant_spec;
    case Kind::maximal_irredundant:
      return &maximal_irredundant_spec;
    case Kind::minimal_total_dominating:
      return &minimal_total_dominating_spec;
    case Kind::connected:
      return &connected_spec;
  }
  return nullptr;
}

}  // namespace

std::vector<Kind> every_kind() {
  std::vector<Kind> kinds;
  while (find_spec(static_cast<Kind>(kinds.size())) != nullptr) {
    kinds.push_back(static_cast<Kind>(kinds.size()));
  }
  return kinds;
}

const KindSpec& spec(Kind kind) {
  const KindSpec* const found = find_spec(kind);
  if (found == nullptr) throw_bad_input("{} is not a kind of placement", static_cast<int>(kind));
  return *found;
}

}  // namespace bishops::kinds
