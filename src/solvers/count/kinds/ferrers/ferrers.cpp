#include "solvers/count/kinds/ferrers/ferrers.hpp"

#include "solvers/count/kinds/ferrers/scans.hpp"
#include "solvers/count/kinds/ferrers/smallest.hpp"

namespace bishops::kinds {
namespace {

constexpr double min_words_to_tighten = 200;

const ScanMethod* method_of(const Request& request, Method scan) {
  return request.kind->scans[scan == Method::first_scan ? 0 : 1];
}

/// Occupying every column is enough to dominate.
Extent ferrers_extent(const FerrersSize& size, const KindSpec& kind) {
  return {size.cells, size.rows + size.columns,
          size.placed + kind.bishops_per_diagonal * size.columns + 1};
}

Estimate cost_in(const Packing& packing, const ScanMethod& method, const FerrersSize& size) {
  constexpr double temporaries = 8;
  const ScanWork work = method.work(size);
  Estimate cost = packing.unpack_cost();
  cost.seconds +=
      work.sums * packing.sum_seconds() + work.products * packing.power_seconds(size.columns);
  cost.bytes += (work.values + temporaries) * packing.bytes();
  return cost;
}

Packing choose_packing(const FerrersSize& size, const Request& request, const ScanMethod& method,
                       Terms terms) {
  const KindSpec& kind = *request.kind;
  const Extent extent = ferrers_extent(size, kind);
  if (!terms) return Packing::total(extent.bits(kind, size.cells), request.mod);
  Packing in_x = Packing::powers_of_x(*terms, extent.bits(kind, *terms - 1));
  if (method.bits_in_y == nullptr) return in_x;
  const Packing in_y = Packing::powers_of_y(size.cells, *terms, method.bits_in_y(size));
  return cost_in(in_y, method, size).seconds < cost_in(in_x, method, size).seconds ? in_y : in_x;
}

Estimate scan_cost(const FerrersSize& size, const Request& request, const ScanMethod& method) {
  const Terms terms = first_terms(request, ferrers_extent(size, *request.kind));
  return cost_in(choose_packing(size, request, method, terms), method, size);
}

}  // namespace

std::optional<Factor> plan_scan(const Subboard& subboard, const Request& request, Method scan,
                                const Job& job) {
  const ScanMethod* const method = method_of(request, scan);
  if (method == nullptr) return std::nullopt;
  if (!method->heeds_placed && subboard.placed_bishops() > 0) return std::nullopt;
  const std::optional<Ferrers> shape = ferrers_shape(subboard);
  if (!shape) return std::nullopt;
  return Factor{scan, scan_cost(size_of(*shape), request, *method),
                [=, lines = *shape, &job] { return count_by_scan(lines, request, scan, job); }};
}

std::optional<Factor> plan_smallest(const Subboard& subboard, const Request& request,
                                    const Job& job) {
  constexpr double planning_seconds = 0.5;
  const SmallestForm* const form = request.kind->smallest;
  if (form == nullptr || request.wanted != Request::Wanted::fewest ||
      subboard.placed_bishops() > 0) {
    return std::nullopt;
  }
  const std::optional<Ferrers> shape = ferrers_shape(subboard);
  if (!shape) return std::nullopt;
  const Estimate cost = smallest_cost(size_of(*shape), *form);
  if (cost.seconds > planning_seconds) return std::nullopt;
  // Only the count tells whether the bound is met.
  Tally smallest = count_smallest(*shape, *form, job);
  if (smallest.counts.empty()) return std::nullopt;
  return Factor{Method::smallest, cost, [smallest = std::move(smallest)] { return smallest; }};
}

Estimate square_scan_cost(double n, const Request& request, Method scan) {
  if (scan == Method::smallest) return smallest_cost(square_size(n), *request.kind->smallest);
  return scan_cost(square_size(n), request, *method_of(request, scan));
}

Tally count_by_scan(const Ferrers& shape, const Request& request, Method scan, const Job& job) {
  const FerrersSize size = size_of(shape);
  const ScanMethod& method = *method_of(request, scan);
  // The second scan reads the board from its other end, unless that makes it much wider.
  const bool turn = scan == Method::second_scan && size.rows <= size.columns + 1;
  const Ferrers lines = turn ? transposed(shape) : shape;
  return answer_by_terms(request, ferrers_extent(size, *request.kind), [&](Terms terms) {
    Packing packing = choose_packing(size, request, method, terms);
    // No count is above the total, which for a sparse kind has half the bits of the plain bound.
    if (request.kind->sparse && packing.words() > min_words_to_tighten && terms > size.columns) {
      Packing at_one = Packing::total(0, std::nullopt);
      const mpz_class total = method.run(lines, at_one, job);
      Packing tight = Packing::powers_of_x(
          terms.value_or(0), static_cast<double>(mpz_sizeinbase(total.get_mpz_t(), 2)));
      if (tight.words() < packing.words()) packing = std::move(tight);
    }
    return packing.unpack(method.run(lines, packing, job), job);
  });
}

}  // namespace bishops::kinds
