#include <fmt/ranges.h>

#include "formats/explain/sentences.hpp"
#include "solvers/independence/cover.hpp"
#include "support/plural.hpp"

namespace bishops::explanations {
namespace {

std::string named_diagonals(const Board& board, const std::vector<Diagonal>& diagonals) {
  std::vector<std::string> slopes;
  for (const Slope slope : {Slope::down, Slope::up}) {
    std::vector<std::string> cells;
    for (const Diagonal& diagonal : diagonals) {
      if (diagonal.slope == slope) cells.push_back(cell_name(board, diagonal.cell));
    }
    if (cells.empty()) continue;
    slopes.push_back(fmt::format("the {} {} through {}",
                                 board.piece() == Piece::rook
                                     ? (slope == Slope::down ? "upright" : "level")
                                     : (slope == Slope::down ? "falling" : "rising"),
                                 cells.size() == 1 ? "one" : "ones", listed(cells)));
  }
  return fmt::format("{}: {}", counted(diagonals.size(), "diagonal"), fmt::join(slopes, "; and "));
}

std::string about_groups(const std::vector<std::uint64_t>& groups, bool are_all) {
  std::vector<std::string> sizes;
  std::uint64_t bishops = 0;
  for (const std::uint64_t size : groups) {
    sizes.push_back(std::to_string(size));
    bishops += size / 2;
  }
  return fmt::format(
      "The {} lie within {} of {} diagonals, if one that crosses itself counts as two. A "
      "bishop there takes two, so at most {} can stand there.",
      are_all ? "cells" : "other cells", groups.size() == 1 ? "a group" : "groups", listed(sizes),
      bishops);
}

}  // namespace

Sentences of_maximum(const Answer& answer, const Job& job) {
  const Board& board = answer.board;
  const std::size_t size = answer.cells.size();
  if (size == 0) return {"The board has no cell for a bishop."};
  Sentences sentences{
      fmt::format("This placement has {}, and none attacks another.", counted(size, "bishop"))};
  const std::size_t placed = board.bishops().size();
  if (placed != 0) {
    sentences.push_back(fmt::format(
        "No more can stand on the diagonals of the {} placed beforehand, so leave those aside.",
        counted(placed, "bishop")));
  }
  const std::vector<Diagonal> certificate = answer.certificate.value_or(std::vector<Diagonal>{});
  if (!is_small(board)) {
    sentences.push_back(fmt::format(
        "Set aside the {} of the certificate, which hold one bishop each at most. The rest fall "
        "into groups that do not cross, and a bishop takes two diagonals of its group, which "
        "leaves room for {}.",
        counted(certificate.size(), "diagonal"), size - placed - certificate.size()));
  } else if (const Cover cover = cover_of(board, certificate, job); cover.groups.empty()) {
    sentences.push_back(cover.diagonals.empty()
                            ? "No cell is left."
                            : fmt::format("Every cell{} lies on one of {}.",
                                          placed == 0 ? "" : " that is left",
                                          named_diagonals(board, cover.diagonals)));
  } else {
    if (!cover.diagonals.empty()) {
      sentences.push_back(
          fmt::format("Some cells lie on {}.", named_diagonals(board, cover.diagonals)));
    }
    sentences.push_back(about_groups(cover.groups, placed == 0 && cover.diagonals.empty()));
  }
  sentences.push_back(fmt::format("A diagonal holds at most one bishop, so {} is the most.", size));
  return sentences;
}

}  // namespace bishops::explanations
