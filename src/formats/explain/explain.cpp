#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "board/piece.hpp"
#include "board/surface.hpp"
#include "formats/explain/sentences.hpp"
#include "formats/figure/net.hpp"
#include "formats/terminal/diagram.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace explanations {

bool is_small(const Board& board) {
  constexpr int most_cells = 1'000'000;
  return std::ranges::max(board.sides()) <= most_cells && Surface(board).area() <= most_cells;
}

std::string cell_name(const Board& board, const Cell& cell) {
  if (board.dimension() != 2 || board.contour() == Contour::triangle ||
      !figure::diagram_fits(board))
    return board.name(cell);
  return fmt::format("{}{}", figure::file_letters(cell.column()),
                     Surface(board).rows() + 1 - cell.row());
}

std::string listed(std::vector<std::string> items) {
  constexpr std::size_t most_items = 16;
  if (items.size() > most_items) {
    const std::size_t more = items.size() - (most_items - 1);
    items.resize(most_items);
    items.back() = fmt::format("{} more", more);
  }
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string as_sentence(std::string_view clause) {
  std::string sentence = fmt::format("{}.", clause);
  sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
  return sentence;
}

}  // namespace explanations

std::vector<std::string> explain(const Answer& answer, const Options& options) try {
  const Verdict verdict = verify(answer, options);
  if (!verdict.complete) return verdict.findings;
  const Job job(options);
  const Piece piece = answer.board.piece();
  switch (answer.problem) {
    case Problem::max:
      return worded_for(piece, explanations::of_maximum(answer, job));
    case Problem::dominate:
      if (answer.has_cells()) return worded_for(piece, explanations::of_domination(answer, job));
      break;
    case Problem::path:
      if (!answer.has_cells() && answer.proof) return explanations::of_path(answer);
      break;
    case Problem::position:
    case Problem::placement:
      break;
  }
  return verdict.findings;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
