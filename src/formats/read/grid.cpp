// Reading a grid file, in stages:
//
//   grid_lines     cuts the text into lines, and lists into their rows;
//   grid_sections  shares the lines out among several grids, if the user asks for several;
//   grid_layout    tells one grid's rows from its title, size, labels and borders;
//   grid_cells     checks the rows against each other, and makes the board.
//
// A file of FEN or PGN is recognised first, and goes through none of them.
#include "bishops/formats.hpp"
#include "formats/read/fen_text.hpp"
#include "formats/read/grid_cells.hpp"
#include "formats/read/grid_sections.hpp"
#include "formats/read/marks.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

Board read_fen_line(std::string_view fen, Piece piece, Attacks attacks, const Source& source) {
  try {
    Board board = parse_fen(fen, piece);
    if (const auto pair = refused_attack(board, attacks)) {
      throw_bad_input("the {}s at {} and {} attack each other; remove one", name(piece),
                      board.name(pair->first), board.name(pair->second));
    }
    return board;
  } catch (const Error& error) {
    throw Error(error.cause(), fmt::format("{}: {}", source.place(fen.data()), error.what()));
  }
}

/// How many grids `parse_grids` finds, or 0. It is only for a hint, so a long file is not tried.
std::size_t readable_grids(std::string_view text, const GridSymbols& symbols,
                           const Reading& reading) {
  constexpr std::size_t longest_tried = 4'000'000;
  if (text.size() > longest_tried) return 0;
  try {
    return parse_grids(text, symbols, Attacks::allowed,
                       {.header = reading.header, .piece = reading.piece})
        .size();
  } catch (const Error&) {
    return 0;
  }
}

Board read_only_grid(Source& source, const Legend& legend, Attacks attacks,
                     std::optional<bool> header) {
  if (const auto fens = find_fens(source, legend); !fens.empty()) {
    Board board = read_fen_line(fens[0], legend.piece(), attacks, source);
    if (fens.size() == 1) return board;
    read_fen_line(fens[1], legend.piece(), Attacks::allowed, source);
    source.refuse(fens[1].data(), "a second position starts here");
  }
  const GridLayout layout = find_layout(split_grid_lines(source, legend), legend, {header}, source);
  return read_grid_cells(layout, legend, attacks, source);
}

}  // namespace

Board parse_grid(std::string_view bytes, const GridSymbols& symbols, Attacks attacks) try {
  return parse_grid(bytes, symbols, attacks, {});
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Board parse_grid(std::string_view bytes, const GridSymbols& symbols, Attacks attacks,
                 const Reading& reading) try {
  Source source(bytes);
  const Legend legend(symbols, reading.piece);
  std::optional<Board> board;
  try {
    board = read_only_grid(source, legend, attacks, reading.header);
  } catch (const Error& error) {
    const std::size_t grids = readable_grids(source.text(), symbols, reading);
    if (grids < 2) throw;
    throw Error(error.cause(), error.what() + without_flags(fmt::format(
                                                  ". --grids reads this file as {} grids", grids)));
  }
  source.deliver_remarks(reading);
  return *board;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Board> parse_grids(std::string_view bytes, const GridSymbols& symbols, Attacks attacks,
                               const Reading& reading) try {
  Source source(bytes);
  const Legend legend(symbols, reading.piece);
  std::vector<Board> boards;
  const auto add = [&](Board board) {
    constexpr std::size_t most_grids = 1'000'000;
    if (boards.size() == most_grids)
      throw_size_limit("the file has more than {} grids, the limit", most_grids);
    boards.push_back(std::move(board));
  };
  for (const std::string_view fen : find_fens(source, legend))
    add(read_fen_line(fen, legend.piece(), attacks, source));
  if (boards.empty()) {
    const std::vector<GridLine> lines = split_grid_lines(source, legend);
    for (const GridLines section : split_sections(lines, legend, reading.header, source)) {
      const GridLayout layout = find_layout(section, legend, {reading.header, true}, source);
      add(read_grid_cells(layout, legend, attacks, source));
    }
  }
  if (boards.empty()) throw_bad_input("the file holds no grid; write rows with . o # and B");
  source.deliver_remarks(reading);
  return boards;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
