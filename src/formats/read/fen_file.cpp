// Tells a file of FEN or PGN from a grid, and finds its positions.
#include <algorithm>

#include "board/piece.hpp"
#include "formats/read/fen_text.hpp"
#include "formats/read/grid_row.hpp"
#include "formats/read/text.hpp"

namespace bishops {
namespace {

/// The value of a line such as `[Event "Final"]`, if the tag has that name.
std::optional<std::string_view> pgn_tag(std::string_view line, std::string_view name) {
  line = trimmed(line);
  if (!line.starts_with('[') || !line.substr(1).starts_with(name)) return std::nullopt;
  line = trimmed(line.substr(name.size() + 1));
  const std::size_t end = line.rfind('"');
  if (!line.starts_with('"') || end == 0 || !line.ends_with(']')) return std::nullopt;
  return line.substr(1, end - 1);
}

std::vector<std::string_view> fens_of_pgn(Source& source) {
  std::vector<std::string_view> fens;
  const char* game_without_fen = nullptr;
  const auto require_fen = [&] {
    if (game_without_fen == nullptr) return;
    source.refuse(game_without_fen, "this game has no FEN tag, and moves are not read");
  };
  std::vector<std::string_view> moves;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (const auto fen = pgn_tag(line, "FEN")) {
      fens.push_back(*fen);
      game_without_fen = nullptr;
    } else if (pgn_tag(line, "Event")) {
      require_fen();
      game_without_fen = line.data();
    } else if (!fens.empty() && !line.empty() && line != "*" && line[0] != '[' &&
               !is_code_fence(line)) {
      moves.push_back(line);
    }
  }
  require_fen();
  if (fens.empty()) return {};
  source.remark(fens[0].data(), "only the FEN tag of a game is read");
  for (const std::string_view line : moves) source.skip(line, "moves");
  return fens;
}

/// The line without the quotes and delimiters of a spreadsheet.
std::string_view bare_line(std::string_view line) {
  constexpr std::string_view wrapping = " \t\",;";
  line.remove_prefix(std::min(line.find_first_not_of(wrapping), line.size()));
  return line.substr(0, line.find_last_not_of(wrapping) + 1);
}

bool has_fen_prefix(std::string_view line) {
  return to_lower(line.substr(0, 4)) == "fen:";
}

std::string_view first_word(std::string_view line) {
  return line.substr(0, line.find_first_of(" \t"));
}

/// Ranks with slashes between them, or one rank as we write it: runs among `B` and `*`.
bool looks_like_fen(std::string_view line, const Legend& legend) {
  constexpr auto none = std::string_view::npos;
  if (has_fen_prefix(line)) return true;
  const std::string_view word = first_word(line);
  if (!std::ranges::all_of(
          word, [](char c) { return is_digit(c) || is_letter(c) || c == '*' || c == '/'; }))
    return false;
  const std::string marks{letter_of(legend.piece()), '*'};
  if (word.find('/') != none) return word.find_first_of("123456789Bb" + marks) != none;
  return word == line && !legend.uses_digits() && !legend.meaning('*') &&
         word.find_first_not_of("0123456789" + marks) == none &&
         word.find_first_of(marks) != none && word.find_first_of("123456789") != none;
}

bool is_comment_or_caption(std::string_view line) {
  if (line.starts_with("# ") || line.starts_with("//") || line.starts_with('%')) return true;
  return std::ranges::count(line, '/') < 2 &&
         first_word(line).find('/') == std::string_view::npos &&
         std::ranges::count_if(line, is_letter) >= 3;
}

std::vector<std::string_view> fens_of_lines(Source& source, const Legend& legend) {
  std::vector<std::string_view> fens;
  std::vector<std::string_view> captions;
  std::size_t sure = 0;
  std::size_t lone_ranks = 0;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = bare_line(take_line(rest));
    if (is_all_blank(line)) continue;
    const bool has_slash = first_word(line).find('/') != std::string_view::npos;
    if (looks_like_fen(line, legend)) {
      ++(has_slash || has_fen_prefix(line) ? sure : lone_ranks);
      fens.push_back(has_fen_prefix(line) ? line.substr(4) : line);
      continue;
    }
    if (GridRow({line}, legend, !legend.uses_digits()).is_all_cells(legend)) return {};
    if (is_code_fence(line) || is_comment_or_caption(line)) {
      captions.push_back(line);
      continue;
    }
    if (!has_slash && sure == 0) return {};
    fens.push_back(line);  // a spoiled one, which `parse_fen` refuses
  }
  // Several lines such as `2BB` and `1BB` are a grid with labels.
  if (sure == 0 && (lone_ranks != 1 || fens.size() != 1)) return {};
  if (sure == 0) source.remark(fens[0].data(), "this is read as the FEN of one row");
  for (const std::string_view line : captions) source.skip(line, "a line that is not FEN");
  return fens;
}

}  // namespace

std::vector<std::string_view> find_fens(Source& source, const Legend& legend) {
  if (legend.meaning('/')) return {};
  const bool is_pgn = source.text().find("[FEN ") != std::string_view::npos ||
                      source.text().starts_with("[Event \"");
  return is_pgn ? fens_of_pgn(source) : fens_of_lines(source, legend);
}

}  // namespace bishops
