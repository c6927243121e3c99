#include "formats/terminal/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "board/shapes.hpp"
#include "formats/figure/user_text.hpp"
#include "formats/terminal/tiles.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace figure {
namespace {

constexpr SizeLimit unasked_limit{100, 10'000};

int digits_of(std::int64_t number) {
  return static_cast<int>(std::to_string(number).size());
}

/// A line of the diagram. Its escape sequences and its multi-byte characters take no room.
struct TextLine {
  std::string text;
  int width = 0;

  void add(std::string_view piece, int room) {
    text += piece;
    width += room;
  }
  void pad_to(int column) {
    if (column > width) add(std::string(column - width, ' '), column - width);
  }
  void add_right(std::string_view ascii, int room) {
    add(fmt::format("{:>{}}", ascii, room), room);
  }
};

class Diagram {
 public:
  explicit Diagram(const Subject& subject)
      : net_(subject.net), terminal_(subject.style.terminal), tiles_(tiles_of(subject)) {
    for (const Tile& tile : tiles_) field_ = std::max(field_, tile.width);
    if (net_.is_cuboid()) {
      add_net();
    } else if (!net_.panels().empty()) {
      add_flat_board(net_.panels().front());
    }
  }

  int width() const {
    int widest = 0;
    for (const TextLine& line : lines_) widest = std::max(widest, line.width);
    return widest;
  }

  void write(std::ostream& out) const {
    for (const TextLine& line : lines_) out << line.text << '\n';
  }

 private:
  /// A coloured cell is three characters wide at least, so that a piece stands in its middle.
  int tail() const { return terminal_ && field_ == 1 ? 1 : 0; }
  int cell_width() const { return 1 + field_ + tail(); }

  void add_faint(TextLine& line, const std::string& ascii) const {
    line.add(terminal_ ? "\x1b[2m" + ascii + "\x1b[0m" : ascii, static_cast<int>(ascii.size()));
  }

  void add_cells(TextLine& line, const Panel& panel, int row) const {
    for (int column = 0; column < panel.columns; ++column) {
      const Tile& tile = tiles_[net_.surface().index(panel.cell(row, column))];
      if (terminal_) {
        line.add(tile.ground == Tile::no_ground
                     ? "\x1b[0m"
                     : fmt::format("\x1b[38;5;{};48;5;{}m", tile.ink, tile.ground),
                 0);
      }
      line.add(std::string(1 + field_ - tile.width, ' ') + tile.text + std::string(tail(), ' '),
               cell_width());
    }
    if (terminal_) line.add("\x1b[0m", 0);
  }

  template <typename Name>
  std::string column_labels(const Panel& panel, Name name) const {
    std::string labels;
    for (int column = 0; column < panel.columns; ++column) {
      labels += fmt::format("{:>{}}{:{}}", name(column), 1 + field_, "", tail());
    }
    return labels;
  }

  /// Ranks and files, which a board file may have. A terminal also gets rows and columns.
  void add_flat_board(const Panel& panel) {
    const auto file = [](int column) { return file_letters(column + 1); };
    const auto number = [](int column) { return std::to_string(column + 1); };
    field_ = std::max(field_, static_cast<int>(file(panel.columns - 1).size()));
    if (terminal_ && panel.columns >= 100) field_ = std::max(field_, digits_of(panel.columns));
    const int margin = digits_of(panel.rows) + (terminal_ ? 1 : 0);
    if (terminal_) {
      lines_.emplace_back().pad_to(margin);
      add_faint(lines_.back(), column_labels(panel, number) + " column");
    }
    for (int row = 0; row < panel.rows; ++row) {
      TextLine& line = lines_.emplace_back();
      line.add_right(std::to_string(panel.rows - row) + (terminal_ ? " " : ""), margin);
      add_cells(line, panel, row);
      if (terminal_) add_faint(line, fmt::format(" {}{}", row == 0 ? "row " : "", row + 1));
    }
    lines_.emplace_back().pad_to(margin);
    lines_.back().add_right(column_labels(panel, file), panel.columns * cell_width());
  }

  /// Each face is headed by its level, and its rows and columns by their coordinates.
  void add_face(std::size_t top, int left, int margin, const Panel& panel) {
    lines_.resize(std::max(lines_.size(), top + 2 + panel.rows));
    const auto begin_line = [&](std::size_t line, const std::string& label) -> TextLine& {
      lines_[line].pad_to(left);
      add_faint(lines_[line], fmt::format("{:>{}}{}", label, margin, terminal_ ? " " : ""));
      return lines_[line];
    };
    const std::string name = fmt::format(" {}={}", panel.outward.letter(), panel.level);
    begin_line(top, "").add_right(name, static_cast<int>(name.size()));
    const auto coordinate = [&](int column) { return panel.cell(0, column)[panel.right.axis]; };
    add_faint(begin_line(top + 1, {panel.down.letter(), '\\', panel.right.letter()}),
              column_labels(panel, coordinate));
    for (int row = 0; row < panel.rows; ++row) {
      const std::string label = std::to_string(panel.cell(row, 0)[panel.down.axis]);
      add_cells(begin_line(top + 2 + row, label), panel, row);
    }
  }

  void add_net() {
    const Panel& front = net_.panels()[2];
    if (!terminal_ || front.columns >= 100) field_ = std::max(field_, digits_of(front.columns));
    const int margin = std::max(3, digits_of(front.rows));
    const int gap = margin + (terminal_ ? 3 : 2);
    std::size_t top = 0;
    int band = 0;
    for (const Panel& panel : net_.panels()) {
      const auto [row, column] = panel.corner;
      if (row != std::exchange(band, row)) top = lines_.size();
      const int panels_to_left = column == 0 ? 0 : column == front.corner.column ? 1 : 2;
      add_face(top, column * cell_width() + panels_to_left * gap, margin, panel);
    }
  }

  const Net& net_;
  bool terminal_;
  std::vector<Tile> tiles_;
  int field_ = 1;
  std::vector<TextLine> lines_;
};

void write_titled(std::ostream& out, const Diagram& diagram, const Subject& subject) {
  if (!subject.style.title.empty()) out << terminal_text(subject.style.title) << '\n';
  diagram.write(out);
  const std::string seams = lines_in_words(subject.answer.board);
  if (!seams.empty()) out << seams << '\n';
}

}  // namespace

std::string lines_in_words(const Board& board) {
  if (board.contour() == Contour::triangle)
    return "The rows and columns are the honeycomb's diagonals.";
  const Shape shape = board.shape();
  switch (layout(shape)) {
    case Layout::flat:
    case Layout::box:
      return "";
    case Layout::glued:
      break;
  }
  return fmt::format("Left joins right{}{}.", is_twisted(shape) ? ", with a flip" : "",
                     is_rimless(shape) ? "; top joins bottom" : "");
}

bool diagram_fits(const Board& board) {
  return fits(board, unasked_limit);
}

void write_diagram_if_it_fits(std::ostream& out, const Answer& answer, const Style& style) {
  if (diagram_fits(answer.board))
    write_diagram_if_it_fits(out, Subject(answer, style, Format::text));
}

void write_diagram_if_it_fits(std::ostream& out, const Subject& subject) {
  const Diagram diagram(subject);
  const int room = subject.style.width;
  if (room == 0 || diagram.width() <= room) write_titled(out, diagram, subject);
}

void write_diagram(std::ostream& out, const Subject& subject) {
  write_titled(out, Diagram(subject), subject);
  if (!subject.note.empty()) out << terminal_text(subject.note) << '\n';
}

}  // namespace figure

void write_diagram(std::ostream& out, const Answer& answer, const Style& style) try {
  figure::write_diagram(out, {answer, style, Format::text});
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
