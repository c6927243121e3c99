// Boards as they are typed on the command line, with or without variables.
#include <algorithm>

#include "arithmetic/expression.hpp"
#include "bishops/formats.hpp"
#include "board/contour.hpp"
#include "board/shapes.hpp"
#include "formats/read/fen_text.hpp"
#include "formats/read/text.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

std::vector<std::string> split_sides(std::string_view text) {
  std::u32string characters = characters_of(text);
  std::ranges::replace_if(
      characters, [](char32_t c) { return c == U'×' || c == U'X'; }, U'x');
  const std::string plain = to_utf8(characters);
  std::vector<std::string> sides;
  for (std::size_t start = 0; start <= plain.size() && sides.size() < 4;) {
    const std::size_t end = std::min(plain.find('x', start), plain.size());
    sides.emplace_back(trimmed(std::string_view(plain).substr(start, end - start)));
    start = end + 1;
  }
  return sides;
}

Shape read_shape(const std::string& name) {
  if (name == "cube") return Shape::cuboid;
  if (name == "möbius" || name == "moebius") return Shape::mobius;
  std::string choices;
  for (const Shape shape : all_shapes) {
    if (name == shape_name(shape)) return shape;
    if (shape == Shape::rectangle) continue;  // it needs no name
    if (!choices.empty()) choices += ", ";
    if (shape == Shape::cuboid) choices += "cube, ";
    choices += shape_name(shape);
  }
  throw_bad_input("{} is not a shape; use {}, triangle, ferrers, diamond or fen", quote(name),
                  choices);
}

/// A board's text, cut into its parts.
struct SpelledBoard {
  explicit SpelledBoard(std::string_view text) : rest(trimmed(text)) {
    const std::size_t colon = rest.find(':');
    if (colon == std::string_view::npos) return;
    name = to_lower(rest.substr(0, colon));
    rest.remove_prefix(colon + 1);
  }

  /// One side stands for all.
  template <typename ReadSide>
  auto sides(Shape shape, ReadSide read) const {
    std::vector<decltype(read(std::string()))> sides;
    for (const std::string& side : split_sides(rest)) {
      if (side.empty())
        throw_bad_input("a side is missing; write the board as 8, 8x12 or torus:8x12");
      sides.push_back(read(side));
    }
    if (name == "cube" && sides.size() != 1) {
      throw_bad_input("a cube has one side, as in cube:5; for three write cuboid:AxBxC");
    }
    if (dimension_of(shape) == 2 && sides.size() > 2) {
      throw_bad_input("a {} has two sides; for the surface of a box write cuboid:AxBxC", name);
    }
    if (sides.size() == 1) sides = decltype(sides)(dimension_of(shape), sides[0]);
    return sides;
  }

  /// Empty unless the name is that of a contour.
  template <typename ReadNumber>
  std::optional<Board> contoured(ReadNumber read) const {
    const bool is_staircase = name == contour_name(Contour::ferrers);
    const bool is_triangle = name == contour_name(Contour::triangle);
    if (!is_staircase && !is_triangle && name != contour_name(Contour::diamond))
      return std::nullopt;
    std::vector<Integer> numbers;
    for (std::size_t start = 0; start <= rest.size();) {
      const std::size_t end = std::min(rest.find(',', start), rest.size());
      const std::string number(trimmed(rest.substr(start, end - start)));
      const bool is_one_too_many = !is_staircase && !numbers.empty();
      if (number.empty() || is_one_too_many || split_sides(number).size() > 1) {
        throw_bad_input("write this board as {}:{}", name, is_staircase ? "5,4,4,2" : "5");
      }
      numbers.push_back(read(number));
      start = end + 1;
    }
    if (is_staircase) return Board::ferrers(numbers);
    return is_triangle ? Board::triangle(numbers[0]) : Board::diamond(numbers[0]);
  }

  std::string name = "rectangle";
  std::string_view rest;
};

/// Letters and then digits.
bool is_chess_name(std::string_view word) {
  const auto digits = std::ranges::find_if_not(word, is_letter);
  return digits != word.begin() && digits != word.end() &&
         std::all_of(digits, word.end(), is_digit);
}

}  // namespace

Board parse_board(std::string_view text) {
  return parse_board_for(Piece::bishop, text);
}

Board parse_board_for(Piece piece, std::string_view text) try {
  const SpelledBoard spelled(text);
  if (spelled.name == "fen") return parse_fen(spelled.rest, piece);
  const auto read = [](const std::string& side) { return Integer::parse(to_lower(side)); };
  if (const std::optional<Board> board = spelled.contoured(read)) return board->with_piece(piece);
  const Shape shape = read_shape(spelled.name);
  return Board(shape, spelled.sides(shape, read)).with_piece(piece);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Board board_at(std::string_view text, const Bindings& bindings) {
  return board_at(text, bindings, Piece::bishop);
}

Board board_at(std::string_view text, const Bindings& bindings, Piece piece) try {
  const SpelledBoard spelled(text);
  if (spelled.name == "fen") return parse_fen(spelled.rest, piece);
  const auto read = [&](const std::string& side) { return evaluate(side, bindings); };
  if (const std::optional<Board> board = spelled.contoured(read)) return board->with_piece(piece);
  const Shape shape = read_shape(spelled.name);
  std::vector<Integer> sides = spelled.sides(shape, read);
  const bool empty = dimension_of(shape) == 2 && (sides[0] == 0 || sides[1] == 0);
  return Board(empty ? Shape::rectangle : shape, std::move(sides)).with_piece(piece);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Strips parse_strips(std::string_view text) try {
  const SpelledBoard spelled(text);
  if (spelled.contoured([](const std::string&) { return Integer(1); })) {
    throw_bad_input("{} is no family of strips, such as 4xn; a table takes it with --for",
                    quote(text));
  }
  const Shape shape = read_shape(spelled.name);
  const auto at = [&](int n) {
    return spelled.sides(shape, [&](const std::string& side) {
      return evaluate_expression(side, {{"n", n}});
    });
  };
  const std::vector<Evaluated> first = at(0);
  const std::size_t along =
      shape == Shape::rectangle && first[1].degree == Evaluated::constant ? 0 : 1;
  if (first.size() != 2 || first[1 - along].degree != Evaluated::constant ||
      first[along].degree != Evaluated::linear) {
    throw_bad_input(
        "{} is no family of strips; that has fixed rows and a length such as n or 2n+1, as "
        "in 4xn or mobius:3x2n+1",
        quote(text));
  }
  const mpz_class step = at(1)[along].value - first[along].value;
  if (step < 0 || first[0].value < 0 || first[1].value < 0) {
    throw_bad_input("{} has a negative side for some n from 0 on; for 2n-1 write 2n+1",
                    quote(text));
  }
  return {shape, to_integer(first[1 - along].value), to_integer(step),
          to_integer(first[along].value)};
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Cell> cells_at(std::string_view text, const Board& board, const Bindings& bindings,
                           const Reading& reading) try {
  std::string numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(" ,;[]", start), text.size());
    const std::string_view word = text.substr(start, end - start);
    const bool has_variable = std::ranges::any_of(word, is_letter) && !is_chess_name(word);
    numbers += has_variable ? evaluate(word, bindings).to_string() : std::string(word);
    numbers += text.substr(end, 1);
    start = end + 1;
  }
  return parse_cells(numbers, board, reading);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
