#include "formats/read/grid_cells.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "board/piece.hpp"
#include "formats/read/marks.hpp"
#include "formats/read/text.hpp"

namespace bishops {
namespace {

class CellReader {
 public:
  CellReader(const GridLayout& layout, const Legend& legend, Source& source)
      : layout_(layout), legend_(legend), source_(source), top_(row(0)) {}

  Board read() {
    require_readable_grid(layout_.rows.size() * top_.symbols.size());
    std::optional<std::size_t> mislabelled;
    for (std::size_t index = 0; index < layout_.rows.size(); ++index) {
      const GridRow cells = row(index);
      add_cells(index, cells);
      check_doubts(cells);
      check_shape(cells);
      if (!mislabelled && cells.label != expected_label(index)) mislabelled = index;
      note_what_is_skipped(cells);
      ends_in_blanks_ = ends_in_blanks_ && cells.symbols.back().character == ' ';
    }
    // Ranks depend on the number of rows, which is sure only now.
    if (mislabelled) {
      source_.refuse(row(*mislabelled).start, "this row should be labelled {}",
                     expected_label(*mislabelled).value_or(0));
    }
    check_claims(layout_.stated_rows, layout_.rows.size(), "rows");
    check_claims(layout_.stated_columns, top_.symbols.size(), "columns");
    if (legend_.uses_blanks()) remark_on_blank_cells();
    if (!has_free_cell_) account_for_no_free_cell();
    return marks_.on(
        Board::rectangle(layout_.rows.size(), top_.symbols.size()).with_piece(legend_.piece()));
  }

  const char* at(const Cell& cell) const { return row(cell.row() - 1).at(cell.column() - 1); }

 private:
  GridRow row(std::size_t index) const { return {layout_.rows[index], legend_, layout_.labelled}; }

  void add_cells(std::size_t index, const GridRow& cells) {
    Cell cell{static_cast<std::int64_t>(index) + 1, 0};
    for (const auto& symbol : cells.symbols) {
      const auto content = legend_.meaning(symbol.character);
      if (!content) refuse_symbols(index, cells, cell.y);
      ++cell.y;
      marks_.add(*content, cell);
      has_free_cell_ = has_free_cell_ || content == Content::free;
    }
  }

  /// The different unknown symbols from a row onward, so that one message can name them all.
  std::u32string unknown_symbols(std::size_t index) const {
    constexpr std::size_t most_listed = 8;
    std::u32string unknown;
    for (; index < layout_.rows.size() && unknown.size() < most_listed; ++index) {
      for (const auto& [character, offset] : row(index).symbols) {
        if (legend_.meaning(character) || unknown.find(character) != std::u32string::npos) continue;
        if (unknown.size() < most_listed) unknown += character;
      }
    }
    return unknown;
  }

  [[noreturn]] void refuse_symbols(std::size_t index, const GridRow& cells,
                                   std::size_t first) const {
    const char* const at = cells.at(first);
    const char32_t symbol = cells.symbols[first].character;
    if (is_invisible(symbol)) {
      source_.refuse(at, "the invisible character {} is no cell; delete it",
                     quote(to_utf8({&symbol, 1})));
    }
    if (symbol == '{' && source_.text().find("\"format\"") != std::string_view::npos) {
      source_.refuse(at, "a JSON answer starts here; delete what stands before and after it");
    }
    if (symbol == '[' || symbol == '{') {
      source_.refuse(at, "this bracket is not closed, or its list has other text in or beside it");
    }
    const std::u32string unknown = unknown_symbols(index);
    std::vector<std::string> names;
    for (const char32_t character : unknown) names.push_back(quote(to_utf8({&character, 1})));
    source_.refuse(
        at, "unknown symbol{} {}. {}A grid has . free, o hole, # wall and {} {}; {}",
        names.size() > 1 ? "s" : "", fmt::join(names, ", "),
        has_word(layout_.rows[index].text) ? "Delete any text that is no cell. " : "",
        letter_of(legend_.piece()), name(legend_.piece()),
        advice_on_symbol(legend_, is_invisible(unknown.back()) ? symbol : unknown.back()));
  }

  static bool has_word(std::string_view text) {
    constexpr int shortest_word = 3;
    const auto is_small_letter = [](char c, bool) { return c >= 'a' && c <= 'z' && c != 'x'; };
    return std::search_n(text.begin(), text.end(), shortest_word, true, is_small_letter) !=
           text.end();
  }

  [[noreturn]] void refuse_blank(const char* at, std::string_view what) const {
    source_.refuse(at, "this {}. Write . for a free cell, or {}", what, advice_on_blanks(legend_));
  }

  void check_doubts(const GridRow& cells) const {
    if (cells.doubt && cells.doubt->kind == GridRow::Doubt::Kind::crowded_field) {
      source_.refuse(cells.doubt->at, "this field holds several symbols, and a cell has one");
    }
    if (cells.doubt) refuse_blank(cells.doubt->at, "gap may be a cell");
    if (layout_.rows.size() == 1 && cells.delimited_gaps != 0 &&
        cells.delimited_gaps != cells.gaps) {
      source_.refuse(cells.start, "this line may hold several rows; write each on its own line");
    }
  }

  void check_shape(const GridRow& cells) const {
    const std::size_t width = top_.symbols.size();
    const std::size_t length = cells.symbols.size();
    const bool same_fields = cells.blanks_before + length + cells.blanks_after ==
                             top_.blanks_before + width + top_.blanks_after;
    if (same_fields && (length != width || cells.blanks_before != top_.blanks_before)) {
      const GridRow& shorter =
          length < width || cells.blanks_before > top_.blanks_before ? cells : top_;
      refuse_blank(first_blank_field(shorter), "gap may be a cell");
    }
    if (length != width || width == 0) {
      const char* const at = length > width ? cells.at(width) : after_last_cell(cells);
      if (width == 0 && length == 0) source_.refuse(at, "this row has no cells");
      source_.refuse(at, "this row has {} cells, but the row on line {} has {}", length,
                     source_.line(top_.start), width);
    }
    const bool shifted = cells.is_run_together() && top_.is_run_together() && !layout_.labelled &&
                         cells.indent != top_.indent;
    if (shifted || cells.blanks_before != top_.blanks_before) {
      source_.refuse(cells.at(0),
                     "this row is indented unlike the first. Write o where a cell is missing");
    }
  }

  const char* after_last_cell(const GridRow& cells) const {
    if (cells.symbols.empty()) return cells.start;
    std::string_view rest =
        source_.text().substr(cells.at(cells.symbols.size() - 1) - source_.text().data());
    if (!rest.empty()) take_character(rest);
    return rest.data();
  }

  const char* first_blank_field(const GridRow& cells) const {
    return cells.blanks_before > 0 ? cells.start : after_last_cell(cells);
  }

  /// Rows are numbered down from 1, or ranked up from 1. Under column labels they may start at 0.
  std::optional<std::int64_t> expected_label(std::size_t index) const {
    if (!layout_.labelled) return std::nullopt;
    const std::int64_t top = top_.label.value_or(-1);
    const bool descends = top == 1 || (top == 0 && layout_.has_column_labels);
    return descends ? top + index : layout_.rows.size() - index;
  }

  void note_what_is_skipped(const GridRow& cells) {
    if (!cells.comment.empty()) source_.skip(cells.comment, "a comment");
    if (layout_.labelled && !layout_.has_column_labels && cells.start == top_.start) {
      source_.remark(cells.start, "the number beside each row is read as its label");
    }
    if (cells.is_run_together() || cells.blanks_before + cells.blanks_after == 0) return;
    source_.remark(cells.start, "skipped blank fields outside the grid");
    if (blank_field_ == nullptr) blank_field_ = first_blank_field(cells);
  }

  void check_claims(const std::vector<GridLayout::Claim>& claims, std::size_t actual,
                    std::string_view what) const {
    for (const auto& [value, at, claimant] : claims) {
      if (static_cast<std::size_t>(value) == actual) continue;
      source_.refuse(at, "{} {} {}, but the grid has {}", claimant, value, what, actual);
    }
  }

  /// Nothing tells blank cells from the spaces between cells, or from a spreadsheet's margin.
  void remark_on_blank_cells() {
    bool is_spaced = top_.gaps == 0 && std::ranges::count(layout_.rows[0].text, '.') > 0 &&
                     top_.symbols.size() > 2;
    for (std::size_t index = 1; is_spaced && index < top_.symbols.size(); index += 2)
      is_spaced = top_.symbols[index].character == ' ';
    if (is_spaced) source_.remark(top_.start, "the spaces between the symbols count as cells too");
    if (layout_.rows[0].text.find_first_of(",;\t") == std::string_view::npos) return;
    if (!ends_in_blanks_ && !top_.is_all_blanks() && !row(layout_.rows.size() - 1).is_all_blanks())
      return;
    source_.remark(
        top_.start,
        fmt::format("the blank fields at the edges count as cells, so the board is {}x{}",
                    layout_.rows.size(), top_.symbols.size()));
  }

  /// A grid that writes its free cells out has only margins around it. In one that has none, the
  /// free cells are likely to be the blanks, or a symbol that was taken for a hole.
  void account_for_no_free_cell() {
    if (legend_.uses_blanks()) return;
    if (layout_.blank_row != nullptr)
      refuse_blank(layout_.blank_row, "blank row may be a row of cells");
    if (blank_field_ != nullptr) refuse_blank(blank_field_, "gap may be a cell");
    const std::string& given_holes = legend_.given().holes;
    if (!marks_.holes.empty() && given_holes.empty()) {
      const char* const hole = at(marks_.holes.front());
      source_.remark(
          hole, fmt::format("no cell is free, since {0} is a hole; {1} makes it a free cell", *hole,
                            legend_.given().free.empty() ? fmt::format("--free {}", *hole)
                                                         : "adding it to the free symbols"));
    } else if (top_.gaps > top_.delimited_gaps || top_.indent > 0) {
      source_.remark(top_.start,
                     "no cell is free; if the spaces are cells, " + advice_on_blanks(legend_));
    }
  }

  const GridLayout& layout_;
  const Legend& legend_;
  Source& source_;
  GridRow top_;
  Marks marks_;
  bool has_free_cell_ = false;
  bool ends_in_blanks_ = true;  ///< every row does
  const char* blank_field_ = nullptr;
};

}  // namespace

Board read_grid_cells(const GridLayout& layout, const Legend& legend, Attacks attacks,
                      Source& source) {
  CellReader reader(layout, legend, source);
  Board board = reader.read();
  if (const auto pair = refused_attack(board, attacks)) {
    source.refuse(reader.at(pair->second),
                  "this {} and the one at {} attack each other; remove one", name(legend.piece()),
                  source.place(reader.at(pair->first)));
  }
  return board;
}

}  // namespace bishops
