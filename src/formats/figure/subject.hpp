// What a picture of an answer shows, whatever its format.
#pragma once

#include <string>
#include <vector>

#include "bishops/formats.hpp"
#include "formats/figure/lines.hpp"
#include "formats/figure/net.hpp"

namespace bishops::figure {

/// The largest board that a format draws. Empty for a format that draws nothing.
std::optional<SizeLimit> size_limit_of(Format format);

/// Throws, with the limit, if the board is too large for the format.
void require_drawable(const Board& board, Format format);

/// Throws if a cell is not one that the board has. A saved answer can name any.
void require_on_board(const Board& board, const std::vector<Cell>& cells);

/// What a picture must say if the answer is impossible, unknown or unproved; else empty.
std::string caveat_on(const Answer& answer);

/// Whether a bishop is the board's own, and so drawn apart from the others among `bishops`.
bool is_given(const Board& board, const Cell& cell, std::size_t bishops);

/// Those of the style, each once. Throws if one is off the board.
std::vector<Cell> highlights_of(const Board& board, const Style& style);

/// An answer laid out. It refers to the answer and the style, which must outlive it.
struct Subject {
  /// Throws if the board is too large, or the style asks for what the answer lacks.
  Subject(const Answer& answer, const Style& style, Format format);

  bool is_path() const { return answer.problem == Problem::path; }
  /// A tour's closing move included.
  std::size_t moves() const;
  /// A puzzle has room for more than it shows, so the board's own bishops are drawn apart.
  std::size_t most_bishops() const { return bishops.size() + (is_puzzle ? 1 : 0); }

  const Answer& answer;
  const Style& style;
  Format format;
  Net net;
  Lines lines;
  /// Ascending, the board's own included. A path has none.
  std::vector<Cell> bishops;
  /// Indices into `lines`. Empty unless the style asks for the certificate or the cover.
  std::vector<int> proof;
  /// The numbers of diagonals in the groups that the cover cannot take in.
  std::vector<std::uint64_t> uncovered_groups;
  std::vector<Cell> highlights;

  // These may be changed before it is drawn.
  std::string note;
  const CellMap* map = nullptr;
  bool is_puzzle = false;
  std::size_t first_number = 1;  ///< of a path's cells
  std::size_t move = 0;          ///< as in Style
};

}  // namespace bishops::figure
