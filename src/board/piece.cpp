#include "board/piece.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/errors.hpp"

namespace bishops {

std::string worded_for(Piece piece, std::string_view sentence) {
  using Swap = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Swap, 4> for_rooks{
      {{"bishop", "rook"}, {"Bishop", "Rook"}, {"diagonal", "line"}, {"Diagonal", "Line"}}};
  if (piece == Piece::bishop) return std::string(sentence);
  std::string worded;
  while (!sentence.empty()) {
    const auto swap = std::ranges::find_if(
        for_rooks, [&](const Swap& one) { return sentence.starts_with(one.first); });
    const bool swaps = swap != for_rooks.end() && !worded.ends_with("--");
    worded += swaps ? swap->second : sentence.substr(0, 1);
    sentence.remove_prefix(swaps ? swap->first.size() : 1);
  }
  return worded;
}

std::vector<std::string> worded_for(Piece piece, std::vector<std::string> sentences) {
  for (std::string& sentence : sentences) sentence = worded_for(piece, sentence);
  return sentences;
}

void require_crossing_moves(const Board& board) {
  if (!has_straight_lines(board)) return;
  throw_bad_input("the one-cell moves of {} never cross; leave out --no-crossing",
                  board.piece() == Piece::rook ? "a rook" : "a honeycomb");
}

}  // namespace bishops
