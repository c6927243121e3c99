#include "formats/terminal/tiles.hpp"

#include <algorithm>
#include <array>

#include "board/piece.hpp"

namespace bishops::figure {
namespace {

namespace shade {
constexpr int black = 16;
constexpr int white = 231;
constexpr int grey = 243;
constexpr int light_cell = 230;
constexpr int dark_cell = 180;
constexpr int unused_cell = 250;
constexpr int wall = 238;
constexpr int covered = 25;
constexpr int proof = 124;
constexpr int start = 29;
constexpr int end = 166;
constexpr int highlight = 221;
// From pale to dark.
constexpr std::array heat{195, 153, 117, 74, 31, 24};
}  // namespace shade

/// Bit 0: a line falls to the right through the square, or is upright. Bit 1: one rises to the
/// right, or is level.
using Strokes = std::vector<std::uint8_t>;

Strokes strokes_of(const Subject& subject, const std::vector<int>& lines) {
  const auto columns = static_cast<std::size_t>(subject.net.columns());
  Strokes strokes(subject.net.rows() * columns);
  std::vector<bool> is_drawn(subject.lines.all().size());
  for (const int line : lines) {
    if (is_drawn[line]) continue;
    is_drawn[line] = true;
    for (const auto& [spot, step, stretch] : subject.lines.all()[line].passes) {
      strokes[spot.row * columns + spot.column] |=
          step.row == step.column || step.column == 0 ? 1 : 2;
    }
  }
  return strokes;
}

std::vector<int> covered_lines(const Subject& subject) {
  std::vector<int> lines;
  if (!subject.style.diagonals) return lines;
  for (const Cell& cell : subject.bishops) {
    for (const int line : subject.lines.through(cell)) lines.push_back(line);
  }
  return lines;
}

/// A cell of the other colour is written as a hole, which leaves the diagonals as they are when
/// the diagram is read back. Among a path's numbers a dot is easier on the eye.
Tile plain_tile(Content content, bool is_path) {
  if (content == Content::wall) return {"#"};
  if (content == Content::outside) return {"^"};
  if (content == Content::hole || (content == Content::other_color && !is_path)) return {"o"};
  return {"."};
}

Tile coloured_tile(Content content, const Net& net, Spot spot) {
  if (content == Content::wall) return {"#", 1, shade::unused_cell, shade::wall};
  if (content == Content::outside) return {" ", 1, shade::black, Tile::no_ground};
  const bool is_chequered = !net.is_cuboid() && !net.is_honeycomb();
  const int ground = is_chequered && net.is_dark(spot) ? shade::dark_cell : shade::light_cell;
  if (content == Content::hole) return {"○", 1, shade::black, ground};
  if (content == Content::other_color) return {" ", 1, shade::black, shade::unused_cell};
  return {is_chequered ? " " : "·", 1, shade::grey, ground};
}

void add_stroke(Tile& tile, int stroke, int ink, const Subject& subject) {
  static constexpr std::array<const char*, 6> plain{"\\", "/", "X", "|", "-", "+"};
  static constexpr std::array<const char*, 6> unicode{"╲", "╱", "╳", "│", "─", "┼"};
  if (stroke == 0) return;
  const int index = stroke - 1 + (has_straight_lines(subject.net.board()) ? 3 : 0);
  tile = {(subject.style.terminal ? unicode : plain).at(index), 1, ink, tile.ground};
}

void add_visiting_order(std::vector<Tile>& tiles, const Subject& subject) {
  const std::vector<Cell>& cells = subject.answer.cells;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Tile& tile = tiles[subject.net.surface().index(cells[i])];
    const std::string number = std::to_string(i + subject.first_number);
    tile = {number, static_cast<int>(number.size()), shade::black, tile.ground};
    if (i == 0 || i + 1 == cells.size()) {
      tile.ink = shade::white;
      tile.ground = i == 0 ? shade::start : shade::end;
    }
  }
}

void add_bishops(std::vector<Tile>& tiles, const Subject& subject) {
  const Board& board = subject.net.board();
  const auto [placed, given] =
      board.piece() == Piece::rook ? std::pair("♜", "♖") : std::pair("♝", "♗");
  for (const Cell& cell : subject.bishops) {
    const char* piece = is_given(board, cell, subject.most_bishops()) ? given : placed;
    Tile& tile = tiles[subject.net.surface().index(cell)];
    tile = {subject.style.terminal ? std::string(piece) : std::string{letter_of(board.piece())}, 1,
            shade::black, tile.ground};
  }
}

void add_map(std::vector<Tile>& tiles, const Subject& subject) {
  const CellMap& map = *subject.map;
  std::uint32_t most = 1;
  for (const std::optional<std::uint32_t>& value : map.values)
    most = std::max(most, value.value_or(0));
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    const std::optional<std::uint32_t> value = map.values[i];
    if (!value) continue;
    const std::string number = std::to_string(*value);
    const std::size_t level = (std::size_t{*value} * (shade::heat.size() - 1) + most - 1) / most;
    tiles[subject.net.surface().index(map.cells[i])] = {number, static_cast<int>(number.size()),
                                                        level < 4 ? shade::black : shade::white,
                                                        shade::heat[level]};
  }
}

/// Plain text has no colour, so a star goes before what the cell shows, or replaces its dot.
void add_highlights(std::vector<Tile>& tiles, const Subject& subject) {
  for (const Cell& cell : subject.highlights) {
    Tile& tile = tiles[subject.net.surface().index(cell)];
    tile = subject.style.terminal ? Tile{tile.text, tile.width, shade::black, shade::highlight}
           : tile.text == "."     ? Tile{"*"}
                                  : Tile{'*' + tile.text, tile.width + 1};
  }
}

}  // namespace

std::vector<Tile> tiles_of(const Subject& subject) {
  const Net& net = subject.net;
  const bool terminal = subject.style.terminal;
  const Strokes covered = strokes_of(subject, covered_lines(subject));
  const Strokes proof = strokes_of(subject, subject.proof);
  std::vector<Tile> tiles(static_cast<std::size_t>(net.surface().area()));
  net.for_each_position([&](const Cell& cell, Spot spot) {
    const Content content = net.board().at(cell);
    Tile& tile = tiles[net.surface().index(cell)];
    tile = terminal ? coloured_tile(content, net, spot) : plain_tile(content, subject.is_path());
    if (content > Content::bishop) return;
    const int square = spot.row * net.columns() + spot.column;
    add_stroke(tile, covered[square], shade::covered, subject);
    add_stroke(tile, proof[square], shade::proof, subject);
  });
  if (subject.map != nullptr) add_map(tiles, subject);
  subject.is_path() ? add_visiting_order(tiles, subject) : add_bishops(tiles, subject);
  add_highlights(tiles, subject);
  return tiles;
}

}  // namespace bishops::figure
