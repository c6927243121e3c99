#include "solvers/count/matchings/complement.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "solvers/count/matchings/complete.hpp"
#include "solvers/count/matchings/count_bits.hpp"
#include "solvers/count/matchings/methods.hpp"

namespace bishops::matchings {
namespace {

/// The complete graph that this one nearly is. The missing links are no more than those present,
/// so that listing them is quick.
std::optional<CompleteBipartite> completion_of(const ClassGraph& graph,
                                               const std::vector<std::uint8_t>& sides) {
  constexpr double least_density = 0.75;
  const uint128 parallel = graph[0].links[0].cells;
  std::array<std::int64_t, 2> vertices{};
  std::array<double, 2> classes{};
  double pairs = 0;
  double links = 0;
  for (ClassId id = 0; id < graph.size(); ++id) {
    vertices[sides[id]] += graph[id].size;
    ++classes[sides[id]];
    if (sides[id] != 0) continue;
    for (const Link& link : graph[id].links) {
      if (link.cells != parallel) return std::nullopt;
      pairs += static_cast<double>(graph[id].size) * graph[link.other].size;
      ++links;
    }
  }
  const auto [shorter, longer] = std::minmax(vertices[0], vertices[1]);
  if (pairs < least_density * static_cast<double>(shorter) * static_cast<double>(longer) ||
      2 * links < classes[0] * classes[1]) {
    return std::nullopt;
  }
  return CompleteBipartite{to_mpz(shorter), to_mpz(longer), wide_to_mpz(parallel)};
}

TwinGraph missing_edges(const ClassGraph& graph, const std::vector<std::uint8_t>& sides) {
  TwinGraph missing(graph.size());
  Vertex next = 0;
  for (ClassId id = 0; id < graph.size(); ++id) {
    for (std::uint32_t member = 0; member < graph[id].size; ++member) {
      missing[id].members.push_back(next++);
    }
    std::vector<bool> joined(graph.size());
    for (const Link& link : graph[id].links) joined[link.other] = true;
    for (ClassId other = 0; other < graph.size(); ++other) {
      if (sides[other] != sides[id] && !joined[other]) missing[id].links.push_back({other, 1});
    }
  }
  return missing;
}

/// Inclusion and exclusion over the missing edges that a matching of the complete graph uses. With
/// j of them fixed, the others are any matching of the complete graph with j fewer on each side.
mpz_class avoiding(const Tally& missing, const CompleteBipartite& complete, std::int64_t size) {
  mpz_class sum;
  mpz_class completions = 1;
  for (std::int64_t j = size; j >= 0; --j) {
    if (j < size) {
      completions *= (complete.shorter - to_mpz(j)) * (complete.longer - to_mpz(j));
      divide_exactly(completions, size - j);
    }
    if (!missing.window().holds(j)) continue;
    const mpz_class term = completions * missing.counts[j - missing.least];
    if (j % 2 == 0) {
      sum += term;
    } else {
      sum -= term;
    }
  }
  return sum * power_of(complete.parallel, size);
}

}  // namespace

Work complement_work(const ClassGraph& graph, const Scope& scope, double to_beat, bool varied,
                     const Job& job) {
  if (scope.measure.edge > 1 || graph.size() <= 2 || has_loops(graph)) return {};
  const std::vector<std::uint8_t> sides = bipartition(graph);
  if (sides.empty()) return {};
  const std::optional<CompleteBipartite> complete = completion_of(graph, sides);
  if (!complete) return {};

  const bool by_size = scope.measure.edge == 1;
  const Window sizes =
      (by_size ? scope.window : Window{}).within({0, to_signed_word(complete->shorter)});
  const auto terms = static_cast<double>(sizes.most + 1);
  const double limbs =
      1 + terms * bit_length(complete->longer * complete->shorter * complete->parallel) / 128;
  const double cycles_a_size = terms * (300 + 8 * limbs + std::pow(limbs, 1.6) / 2);
  Work work{.method = "complement",
            .cycles = static_cast<double>(sizes.length()) * cycles_a_size,
            .has_pieces = true};
  if (sizes.empty() || work.cycles >= to_beat) return {};

  const Request request{.window = {0, sizes.most},
                        .modulus = scope.modulus,
                        .second_opinion = varied,
                        .avoids_usual_method = varied};
  const auto factors = std::make_shared<std::vector<Factor>>();
  add_factors({missing_edges(graph, sides), {}}, {}, request, *factors, job);
  const Estimate multiplying = assign_windows(*factors, request);
  work.cycles += multiplying.seconds * cycles_a_second;
  std::vector<Work> parts;
  for (const Factor& factor : *factors) {
    parts.push_back(plan_component(factor, request, to_beat - work.cycles, job).work);
    work.cycles += parts.back().cycles;
    if (work.cycles >= to_beat) return {};
    work.bytes = std::max(work.bytes, parts.back().bytes);
    work.shares_threads |= parts.back().shares_threads;
  }
  work.bytes += multiplying.bytes + 2 * terms * limbs * sizeof(std::uint64_t);

  work.run = [=](bool threaded, Progress& progress) {
    std::vector<TallyPower> powers;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Factor& factor = (*factors)[i];
      powers.push_back({trimmed(count_factor(factor, parts[i], threaded, progress), request.window,
                                request.modulus),
                        factor.component.copies()});
    }
    // A part that is left to other processes has no counts, and then neither has the product.
    const Tally missing =
        product_of(std::move(powers), request.window, request.modulus, progress.job());
    Tally tally{by_size ? sizes.least : 0, Polynomial(by_size ? sizes.length() : 1)};
    ProgressBatch batch(progress);
    for (std::int64_t size = sizes.least; size <= sizes.most; ++size) {
      tally.counts[by_size ? size - sizes.least : 0] += avoiding(missing, *complete, size);
      batch.add(cycles_a_size);
    }
    if (request.modulus) {
      for (mpz_class& count : tally.counts) {
        mpz_mod(count.get_mpz_t(), count.get_mpz_t(), request.modulus->get_mpz_t());
      }
    }
    return tally;
  };
  return work;
}

}  // namespace bishops::matchings
