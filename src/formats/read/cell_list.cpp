// Cells as they are typed on the command line, and as a file lists them.
#include "formats/read/cell_list.hpp"

#include <algorithm>
#include <array>

#include "arithmetic/big.hpp"
#include "formats/read/fields.hpp"
#include "formats/read/marks.hpp"
#include "formats/read/source.hpp"
#include "formats/read/text.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

using CellWords = std::vector<std::string_view>;

bool are_numbers(const CellWords& words) {
  return !words.empty() &&
         std::ranges::all_of(words, [](auto word) { return plain_number(word).has_value(); });
}

class CellNotation {
 public:
  CellNotation(const Board& board, bool zero_based, Outside outside = Outside::refused)
      : board_(board), shift_(zero_based ? 1 : 0), outside_(outside) {
    if (zero_based && board.dimension() == 3) {
      throw_bad_input("a cuboid's coordinates already start at 0; leave out --zero-based");
    }
  }

  /// Appends cells written `3,3` or `c6`, with blanks, semicolons or brackets between them.
  void read_run(std::string_view text, std::vector<Cell>& cells) const {
    std::string joined;  // "3, 4" is one cell
    for (const char character : text) {
      if (character != ' ' || !joined.ends_with(',')) joined += character;
    }
    for (const std::string_view group : split_words(joined, ";()[]")) {
      const CellWords words = split_words(group, ",");
      if (are_numbers(words)) {
        cells.push_back(numbered_cell(words, group));
      } else {
        for (const std::string_view word : words) cells.push_back(chess_cell(word));
      }
    }
  }

  Cell numbered_cell(const CellWords& numbers, std::string_view text) const {
    if (std::ssize(numbers) != board_.dimension()) reject(text);
    Cell written;
    Cell cell;
    for (int axis = 0; axis < board_.dimension(); ++axis) {
      written[axis] = plain_number(numbers[axis]).value_or(0);
      cell[axis] = written[axis] + shift_;
    }
    if (accepts(cell)) return cell;
    const bool suggests_zero = board_.dimension() == 2 && (cell.x == 0 || cell.y == 0);
    throw_bad_input("{} is not a cell of {}{}", board_.name(written), board_.name(),
                    shift_ != 0     ? ", counting from 0"
                    : suggests_zero ? "; --zero-based counts from 0"
                                    : "");
  }

  [[noreturn]] void reject(std::string_view text) const {
    throw_bad_input("{} is not a cell; write one such as {}", quote(text),
                    board_.dimension() == 2 ? "3,3 (row, column) or c6" : "0,2,3 (x, y, z)");
  }

 private:
  bool accepts(const Cell& cell) const {
    return outside_ == Outside::kept || board_.at(cell) != Content::outside;
  }

  Cell chess_cell(std::string_view word) const {
    const std::size_t letters = std::min(word.find_first_of("0123456789"), word.size());
    const auto column = lettered_column(word.substr(0, letters));
    const auto rank = plain_number(word.substr(letters));
    if (!column || !rank || board_.dimension() != 2) reject(word);
    const mpz_class row = to_mpz(board_.sides()[0]) + 1 - to_mpz(*rank);
    if (!fits_signed_word(row) || !accepts({to_signed_word(row), *column})) {
      throw_bad_input("{} is not a cell of {}", quote(word), board_.name());
    }
    return {to_signed_word(row), *column};
  }

  const Board& board_;
  std::int64_t shift_;
  Outside outside_;
};

class CellListReader {
 public:
  CellListReader(Source& source, const Board& board, const Reading& reading, Outside outside)
      : source_(source),
        dimension_(board.dimension()),
        notation_(board, reading.zero_based, outside) {}

  std::vector<Cell> read() && {
    for (std::string_view rest = source_.text(); !rest.empty();) {
      const std::string_view line = take_line(rest);
      try {
        read_line(line);
      } catch (const Error& error) {
        throw Error(error.cause(),
                    fmt::format("line {}: {}", source_.line(line.data()), error.what()));
      }
      require_readable_grid(cells_.size());
    }
    if (count_line_ != nullptr && count_ != std::ssize(cells_)) {
      source_.refuse(count_line_,
                     "a lone number must count the cells, but this is {} and {} follow", count_,
                     cells_.size());
    }
    if (cells_.empty() && has_heading_)
      throw_bad_input("the file has text, but no cell such as 3,3 or c6");
    if (cells_.empty()) source_.remark(source_.text().data(), "the file lists no cell");
    return std::move(cells_);
  }

 private:
  void read_line(std::string_view line) {
    CellWords words = split_words(line, ",;|\"()[]");
    if (words.empty()) return;
    if (are_numbers(words) && words.size() == dimension_) {
      if (column_first_) std::swap(words[0], words[1]);
      cells_.push_back(notation_.numbered_cell(words, line));
    } else if (is_comment(line) || is_table_markup(line)) {
      source_.skip(line, "a line that is no cell");
    } else if (!cells_.empty() || !take_heading(line)) {
      read_several(line, words);
    }
  }

  /// A chess name, or a line of cells as `list` writes it.
  void read_several(std::string_view line, const CellWords& words) {
    const auto has_no_digit = [](std::string_view word) {
      return std::ranges::none_of(word, is_digit);
    };
    const bool lacks_commas = are_numbers(words) && line.find(',') == std::string_view::npos;
    if (column_first_ || lacks_commas || std::ranges::any_of(words, has_no_digit))
      notation_.reject(trimmed(line));
    std::string run(line);
    std::replace_if(
        run.begin(), run.end(), [](char c) { return c == '"' || c == '|'; }, ' ');
    notation_.read_run(run, cells_);
  }

  bool take_heading(std::string_view line) {
    if (plain_number(trimmed(line)) && count_line_ == nullptr) {
      count_line_ = line.data();
      count_ = plain_number(trimmed(line)).value_or(0);
      return true;
    }
    if (!is_table_heading(line, dimension_)) return false;
    const Fields names(line);
    if (names.values.size() == dimension_) read_column_names(names.values);
    source_.skip(line, column_first_ ? "a heading that puts the column first" : "a heading");
    has_heading_ = true;
    return true;
  }

  void read_column_names(const CellWords& names) {
    using Names = std::array<std::string_view, 5>;
    if (dimension_ == 3) {
      const std::string order = to_lower(fmt::format("{}{}{}", names[0], names[1], names[2]));
      if (order == "xyz" || !std::ranges::is_permutation(order, std::string_view("xyz"))) return;
      throw_bad_input("the columns must come in the order x, y, z");
    }
    for (const std::string_view name : names) {
      if (!heading_has_name(name, std::array<std::string_view, 4>{"x", "y", "rank", "file"}))
        continue;
      throw_bad_input(
          "{} does not say how cells are counted; head the columns row and column, "
          "with row 1 at the top",
          quote(name));
    }
    column_first_ = heading_has_name(names[0], Names{"column", "columns", "col", "cols", "c"}) ||
                    heading_has_name(names[1], Names{"row", "rows", "r", "line", "i"});
  }

  Source& source_;
  std::size_t dimension_;
  CellNotation notation_;
  std::vector<Cell> cells_;
  bool has_heading_ = false;
  bool column_first_ = false;
  const char* count_line_ = nullptr;
  std::int64_t count_ = 0;
};

}  // namespace

std::vector<Cell> parse_cells(std::string_view text, const Board& board) try {
  return parse_cells(text, board, {});
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Cell> parse_cells(std::string_view text, const Board& board,
                              const Reading& reading) try {
  const CellNotation notation(board, reading.zero_based);
  std::vector<Cell> cells;
  notation.read_run(text, cells);
  if (cells.empty()) notation.reject(text);
  return cells;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Cell> read_cell_list(std::string_view bytes, const Board& board, const Reading& reading,
                                 Outside outside) {
  Source source(bytes);
  std::vector<Cell> cells = CellListReader(source, board, reading, outside).read();
  source.deliver_remarks(reading);
  return cells;
}

std::vector<Cell> parse_cell_list(std::string_view bytes, const Board& board,
                                  const Reading& reading) try {
  return read_cell_list(bytes, board, reading, Outside::refused);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
