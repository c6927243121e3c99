// Many placements of one board, side by side.
#include <algorithm>
#include <cmath>

#include "bishops/formats.hpp"
#include "formats/figure/board_layers.hpp"
#include "formats/figure/figure.hpp"
#include "formats/figure/map_layers.hpp"
#include "formats/figure/palette.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace figure {
namespace {

constexpr std::uint64_t max_sheet_boards = 1024;

/// The board is drawn once, as a symbol.
Drawing sheet_with_board(const Net& net, const Style& style) {
  const double em = em_for(net.columns(), net.rows());
  Drawing board{.em = 1.6 * em};  // a bolder rim, since the boards are shown small
  draw_cells(board, net);
  draw_highlights(board, net, highlights_of(net.board(), style));
  board.em = 0.8 * em;
  const bool is_labelled = style.coordinates != Coordinates::automatic;
  draw_seams(board, net,
             draw_coordinates(board, net, is_labelled ? style.coordinates : Coordinates::none));
  Layer symbol{"board"};
  for (const Layer& layer : board.layers) {
    symbol.items.insert(symbol.items.end(), layer.items.begin(), layer.items.end());
  }
  board.symbols.push_back(std::move(symbol));
  return board;
}

void require_plain_style(const Style& style) {
  if (style.move != 0 || style.each_move)
    throw_bad_input("a contact sheet shows no moves; leave out --move");
  if (style.certificate || style.diagonals || style.cover) {
    throw_bad_input("a contact sheet shows no diagonals; leave out {}",
                    style.certificate ? "--certificate"
                    : style.cover     ? "--cover"
                                      : "--diagonals");
  }
}

Drawing draw_sheet(const Net& net, const std::vector<std::vector<Cell>>& placements,
                   const Style& style) {
  Drawing sheet = sheet_with_board(net, style);
  const Box board = sheet.extent().padded(0.01);
  sheet.layers.clear();
  const auto count = static_cast<double>(std::max<std::size_t>(placements.size(), 1));
  const double across =
      std::clamp(std::ceil(std::sqrt(count * board.height() / board.width()) - 0.01), 1.0, count);
  sheet.em = em_for(across * board.width(), std::ceil(count / across) * board.height());
  const double size = std::min(0.3 * sheet.em, 0.3 * board.width());
  const Point pitch{board.width() + 1.3 * size, board.height() + 2.5 * size};
  std::size_t most_bishops = 0;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    const auto [row, column] = std::div(static_cast<int>(i), static_cast<int>(across));
    const Point origin{column * pitch.x, row * pitch.y};
    Layer& layer = sheet.add_layer("placement");
    layer.stamp("board", origin);
    draw_bishops(sheet, net, placements[i], placements[i].size(), origin);
    layer.write({origin + Point{board.centre().x, board.high.y + 0.8 * size}, std::to_string(i + 1),
                 size, palette::soft_ink});
    most_bishops = std::max(most_bishops, placements[i].size());
  }
  sheet.description = fmt::format("{} on the {}", counted(placements.size(), "placement"),
                                  board_in_words(net.board()));
  draw_captions(sheet,
                captions_in(style, legend_of(net.board(), most_bishops),
                            placements.empty() ? "There is no such placement" : ""),
                sheet.extent().centre().x);
  return sheet;
}

}  // namespace
}  // namespace figure

std::uint64_t contact_sheet_capacity(const Board& board, Format format) {
  if (format != Format::svg && format != Format::tikz) {
    throw_bad_input("a contact sheet can be written only as svg or tikz");
  }
  figure::require_drawable(board, format);
  const auto area = static_cast<std::uint64_t>(Surface(board).area());
  const std::uint64_t cells = figure::size_limit_of(format).value_or(figure::SizeLimit{}).positions;
  return std::min(figure::max_sheet_boards, cells / std::max<std::uint64_t>(area, 1));
}

void write_contact_sheet(std::ostream& out, const Board& board,
                         const std::vector<std::vector<Cell>>& placements, Format format,
                         const Style& style) try {
  const std::uint64_t capacity = contact_sheet_capacity(board, format);
  if (placements.size() > capacity) {
    throw_size_limit("a contact sheet of this board holds at most {} in this format; ask for fewer",
                     counted(capacity, "placement"));
  }
  figure::require_plain_style(style);
  for (const std::vector<Cell>& cells : placements) figure::require_on_board(board, cells);
  figure::write_drawing(out, figure::draw_sheet(figure::Net(board), placements, style), format,
                        style);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
