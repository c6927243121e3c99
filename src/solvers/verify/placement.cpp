#include "solvers/verify/placement.hpp"

#include "solvers/verify/occupation.hpp"
#include "solvers/verify/proofs/least/forms.hpp"
#include "support/errors.hpp"

namespace bishops {
namespace {

Verdict rejected(std::string fault) {
  return {false, {std::move(fault)}};
}

std::string peaceful(const Answer& answer) {
  return fmt::format("No two of the {} bishops attack each other.", answer.cells.size());
}

Verdict verify_position(const Answer& answer, const Occupation& bishops) {
  Verdict verdict{answer.problem == Problem::position || !bishops.attack(),
                  {bishops.attack().value_or(Finding{peaceful(answer)}).sentence}};
  verdict.complete = verdict.accepted;
  if (const auto cell = bishops.uncovered_cell()) {
    const std::string name = answer.board.name(*cell);
    verdict.findings.push_back(fmt::format("A bishop can be added at {}.", name));
    verdict.findings.push_back(
        fmt::format("They do not dominate the board: none attacks {}.", name));
  } else {
    verdict.findings.emplace_back("No bishop can be added.");
    verdict.findings.emplace_back("They dominate the board.");
  }
  return verdict;
}

Verdict verify_maximum(const Answer& answer, const Occupation& bishops) {
  if (const Fault& fault = bishops.attack()) return rejected(fault->sentence);
  if (!answer.certificate)
    return rejected("There is no certificate, so the maximum is not proved.");
  if (const Fault fault = bishops.certificate_fault(*answer.certificate))
    return rejected(fault->sentence);
  return {
      true,
      {peaceful(answer), fmt::format("The certificate's bound is {}, so no placement is larger.",
                                     answer.cells.size())},
      true};
}

/// The first release skipped the proof. So a flaw leaves the answer accepted, but not complete.
void check_minimality(const Answer& answer, std::uint64_t bound, const Job& job, Verdict& verdict) {
  if (!answer.proof) {
    verdict.findings.emplace_back(
        "Minimality was not checked: the answer holds no proof that fewer cannot dominate.");
    return;
  }
  try {
    const mpz_class proved = proofs::proved_bound(answer, *answer.proof, job);
    proofs::require(proved >= to_mpz(bound), "it shows only that {} bishops are needed",
                    proved.get_str());
  } catch (const proofs::Flaw& flaw) {
    verdict.findings.push_back(
        fmt::format("Minimality was not checked, for the proof fails: {}.", flaw.what()));
    return;
  }
  verdict.findings.push_back(
      fmt::format("The proof holds, so no such placement has fewer than {}.", bound));
  verdict.complete = true;
}

Verdict verify_domination(const Answer& answer, const Occupation& bishops, const Job& job) {
  if (const Fault fault = bishops.domination_fault(answer.domination))
    return rejected(fault->sentence);
  const std::uint64_t size = answer.cells.size();
  Verdict verdict{true, {fmt::format("The {} bishops dominate the board.", size)}};
  if (answer.domination.independent) verdict.findings.emplace_back("No two attack each other.");
  if (answer.domination.total) verdict.findings.emplace_back("Each is attacked by another.");
  if (answer.domination.connected) {
    verdict.findings.emplace_back("Attacks connect those in each component of the board.");
  }
  const std::uint64_t bound = answer.lower_bound.value_or(size);
  if (bound > size || (bound < size && answer.status == Status::solved)) {
    return rejected(fmt::format("The lower bound of {} does not fit a {} answer of {} bishops.",
                                bound, answer.status == Status::solved ? "solved" : "valid", size));
  }
  check_minimality(answer, bound, job, verdict);
  return verdict;
}

/// Only total domination can be impossible. Otherwise a bishop on every cell would serve.
Verdict verify_no_domination(const Answer& answer, const Job& job) {
  if (!answer.domination.total || answer.board.cell_count() == 0) {
    return rejected("The answer says impossible, but every board has such a placement.");
  }
  if (answer.domination.independent) {
    return {true, {"A bishop cannot be both attacked and not attacked, so none exists."}, true};
  }
  const DiagonalGraph graph = diagonal_graph(answer.board, job);
  const Incidence cells_of(graph);
  for (std::size_t cell = 0; cell < graph.cells.size(); ++cell) {
    if (cells_of[graph.edges[cell].down].size() > 1 || cells_of[graph.edges[cell].up].size() > 1)
      continue;
    return {true,
            {fmt::format("No other cell attacks {}, so none exists.",
                         answer.board.name(graph.cells[cell]))},
            true};
  }
  return rejected("The answer says impossible, but a bishop on every cell would serve.");
}

}  // namespace

Verdict verify_placement(const Answer& answer, const Job& job) {
  const bool dominates = answer.problem == Problem::dominate;
  if (dominates && answer.status == Status::impossible) return verify_no_domination(answer, job);
  if (!answer.has_cells()) return rejected("The answer lists no bishops.");
  if (const Fault fault = cell_fault(answer.board, answer.cells)) return rejected(fault->sentence);
  const Occupation bishops(answer.board, answer.cells, job);
  if (dominates) return verify_domination(answer, bishops, job);
  return answer.problem == Problem::max ? verify_maximum(answer, bishops)
                                        : verify_position(answer, bishops);
}

}  // namespace bishops
