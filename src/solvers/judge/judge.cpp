// Somebody's own answer has no certificate, so the solvers supply what `verify` would read.
#include <algorithm>
#include <iterator>

#include "bishops/puzzle.hpp"
#include "board/piece.hpp"
#include "board/surface.hpp"
#include "solvers/domination/question.hpp"
#include "solvers/judge/kind_fault.hpp"
#include "solvers/path/question.hpp"
#include "solvers/verify/path.hpp"
#include "support/names.hpp"
#include "support/out_of_memory.hpp"
#include "support/plural.hpp"

namespace bishops {
namespace {

Judgement at_fault(Finding finding) {
  return {false, {std::move(finding.sentence)}, std::move(finding.cells)};
}

/// A path keeps its colour, so on a flat board it may choose one by where it starts.
Board board_of_path(const Board& board, const std::vector<Cell>& cells) {
  if (!paths::has_colors_apart(board)) return board;
  const Board black = board.with_color(Color::black);
  const bool is_white = !cells.empty() && black.at(cells[0]) == Content::other_color;
  return is_white ? board.with_color(Color::white) : black;
}

class Judge {
 public:
  Judge(const Board& board, const Claim& claim, const Options& options)
      : board_(board), claim_(claim), options_(options), job_(options) {}

  Judgement on_bishops(std::vector<Cell> bishops) const {
    std::ranges::sort(bishops);
    std::vector<Cell> all;
    std::ranges::set_union(bishops, board_.bishops(), std::back_inserter(all));
    if (Fault fault = cell_fault(board_, all)) return at_fault(std::move(*fault));
    Fault fault =
        claim_.problem == Problem::dominate
            ? Occupation(board_, all, job_).domination_fault(claim_.domination)
            : kind_fault(board_, all,
                         claim_.problem == Problem::max ? Kind::independent : claim_.of, job_);
    if (fault) return at_fault(std::move(*fault));
    if (claim_.problem == Problem::max) return on_size_of_placement(all.size());
    if (claim_.problem == Problem::dominate) return on_size_of_domination(all.size());
    return {true,
            {fmt::format("The placement of {} is {}.", counted(all.size(), "bishop"),
                         name(claim_.of))}};
  }

  Judgement on_path(std::vector<Cell> cells) const {
    const PathQuery route = paths::checked_query(board_, claim_.route);
    if (route.closed && cells.size() > 1 && cells.front() == cells.back()) cells.pop_back();
    Fault fault = cell_fault(board_, cells);
    if (!fault) fault = missed_cell(cells);
    if (fault) return at_fault(std::move(*fault));
    Verdict verdict = verify_path(
        {.problem = Problem::path, .board = board_, .cells = std::move(cells), .route = route},
        job_);
    return {verdict.accepted, std::move(verdict.findings)};
  }

  Judgement on_impossible() const {
    if (claim_.problem == Problem::placement) {
      throw_bad_input(
          "\"impossible\" is an answer only to the claims max, dominate, path and tour");
    }
    Answer found = solution();
    if (found.status == Status::unknown) throw Error(Error::Cause::time_limit, found.reason);
    if (!found.has_cells()) return {true, {fmt::format("It is impossible: {}.", found.reason)}};
    return {false, {"It is not impossible."}, {}, std::move(found)};
  }

 private:
  Answer solution() const {
    const Options left = with_time_left(options_, job_);
    if (claim_.problem == Problem::max) return maximum(board_, left);
    if (claim_.problem == Problem::dominate) return dominate(board_, claim_.domination, left);
    PathQuery route = claim_.route;
    route.certificate = false;
    return path(board_, route, left);
  }

  Judgement on_size_of_placement(std::size_t size) const {
    Judgement judgement{
        maximum_size(board_, with_time_left(options_, job_)) == size,
        {size == 1 ? "One bishop attacks no other."
                   : fmt::format("No two of the {} bishops attack each other.", size)}};
    if (!judgement.holds) judgement.better = solution();
    judgement.findings.push_back(
        judgement.better ? fmt::format("But there is room for {}.", judgement.better->cells.size())
                         : "No placement is larger.");
    return judgement;
  }

  /// A smaller placement refutes the answer even if it is not proved least.
  Judgement on_size_of_domination(std::size_t size) const {
    Answer least = solution();
    Judgement judgement{
        false, {fmt::format("The placement of {} dominates the board.", counted(size, "bishop"))}};
    if (least.has_cells() && least.cells.size() < size) {
      judgement.findings.push_back(fmt::format("But {} would do.", least.cells.size()));
      judgement.better = std::move(least);
      return judgement;
    }
    if (least.status != Status::solved && least.lower_bound != size)
      throw Error(Error::Cause::time_limit, least.reason);
    judgement.holds = true;
    judgement.findings.emplace_back("No such placement is smaller.");
    return judgement;
  }

  /// The search ends within the cells and the marks, however large the board is.
  Fault missed_cell(std::vector<Cell> cells) const {
    if (board_.cell_count() == cells.size()) return std::nullopt;
    std::ranges::sort(cells);
    const Surface surface(board_);
    for (const Face& face : surface.faces()) {
      for (std::int64_t row = 1; row <= face.rows; ++row) {
        for (std::int64_t column = 1; column <= face.columns; ++column) {
          const Cell cell = face.cell(row, column);
          if (!board_.has(cell) || std::ranges::binary_search(cells, cell)) continue;
          return Finding{
              fmt::format("The path lands on {} of the {} cells, and misses {}.", cells.size(),
                          describe_number(board_.cell_count()), board_.name(cell)),
              {cell}};
        }
      }
    }
    return std::nullopt;
  }

  const Board& board_;
  const Claim& claim_;
  const Options& options_;
  Job job_;
};

}  // namespace

std::vector<std::string> claim_names() {
  std::vector<std::string> names{"max", "dominate", "path", "tour"};
  std::ranges::copy(kind_names(), std::back_inserter(names));
  return names;
}

Claim parse_claim(std::string_view text) {
  const std::vector<std::string> names = claim_names();
  const std::string& word = names[parse_name<std::size_t>("the claim", text, names)];
  if (word == "tour") return {.problem = Problem::path, .route = {.closed = true}};
  if (std::ranges::count(kind_names(), word) != 0) return {.of = parse_kind(word)};
  return {parse_problem(word)};
}

Judgement judge(const Board& board, const std::optional<std::vector<Cell>>& answer,
                const Claim& claim, const Options& options) try {
  if (claim.problem == Problem::position)
    throw_bad_input("a position claims nothing that could be judged");
  if (claim.problem == Problem::dominate) domination::require_one_variant(claim.domination);
  const Board walked =
      claim.problem == Problem::path && answer ? board_of_path(board, *answer) : board;
  const Judge judge(walked, claim, options);
  Judgement judgement = !answer                          ? judge.on_impossible()
                        : claim.problem == Problem::path ? judge.on_path(*answer)
                                                         : judge.on_bishops(*answer);
  judgement.findings = worded_for(board.piece(), std::move(judgement.findings));
  return judgement;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
