#include "formats/figure/captions.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "board/shapes.hpp"
#include "formats/figure/palette.hpp"
#include "formats/figure/user_text.hpp"
#include "support/errors.hpp"

namespace bishops::figure {
namespace {

/// A reason comes from a saved answer, so it may be of any length.
constexpr std::size_t max_note_bytes = 600;

double text_width(const std::string& text, double size) {
  return Label{.text = text, .size = size}.width();
}

/// Breaks at spaces only, and not inside the name of a cell.
std::vector<std::string> wrapped(const std::string& text, double size, double width) {
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t closing =
        text[start] == '[' ? text.find_first_not_of("0123456789, ", start + 1) : start;
    const std::size_t end = std::min(text.find(' ', closing), text.size());
    const std::string word = text.substr(start, end - start);
    if (!lines.empty() && text_width(lines.back() + ' ' + word, size) <= width) {
      lines.back() += ' ' + word;
    } else {
      lines.push_back(word);
    }
    start = end + 1;
  }
  return lines;
}

/// A column of lines whose top edge moves down as they are set.
struct CaptionColumn {
  Layer& layer;
  double middle;
  double width;
  double top;

  void set_lines(const std::vector<std::string>& lines, double size) {
    for (const std::string& line : lines) {
      layer.write({{middle, top + 0.65 * size}, line, size, palette::ink});
      top += 1.3 * size;
    }
  }

  void set_legend(std::span<const LegendEntry> entries, double size) {
    const double sample = 1.7 * size;
    const double indent = sample + 0.4 * size;
    const auto advance = [&](const LegendEntry& entry) {
      return indent + text_width(entry.text, size) + size;
    };
    while (!entries.empty()) {
      std::size_t count = 1;
      double used = advance(entries[0]) - size;
      while (count < entries.size() && used + advance(entries[count]) <= width) {
        used += advance(entries[count++]);
      }
      Point at{middle - used / 2, top + sample / 2};
      for (const LegendEntry& entry : entries.first(count)) {
        entry.draw(layer, at + Point{sample / 2, 0}, sample);
        layer.write({at + Point{indent, 0}, entry.text, size, palette::ink, Anchor::start});
        at.x += advance(entry);
      }
      entries = entries.subspan(count);
      top += sample + 0.3 * size;
    }
  }
};

}  // namespace

Captions captions_in(const Style& style, std::vector<LegendEntry> legend, std::string note) {
  return {style.title, std::move(legend), std::move(note), style.caption, style.legend};
}

void draw_captions(Drawing& drawing, const Captions& captions, double middle) {
  for (const auto& [what, text] :
       {std::pair("title", &captions.title), {"caption", &captions.caption}}) {
    const std::size_t letters = printable_letters(*text).size();
    if (letters > max_title_letters) {
      throw_size_limit("the {} has {} characters, and the limit is {}", what, letters,
                       max_title_letters);
    }
  }
  if (!captions.title.empty()) drawing.description = captions.title;
  const Box figure = drawing.extent();
  const double em = drawing.em;
  const double width = std::max(figure.width(), 8 * em);

  const double title_size = 0.5 * em;
  const std::vector<std::string> title = wrapped(captions.title, title_size, 1.25 * width);
  const double title_top = figure.low.y - 0.25 * em - 1.3 * title_size * title.size();
  CaptionColumn{drawing.add_layer("title"), middle, width, title_top}.set_lines(title, title_size);

  const double size = 0.38 * em;
  const bool is_long = captions.note.size() > max_note_bytes;
  const std::string note = captions.note.substr(0, max_note_bytes) + (is_long ? "…" : "");
  CaptionColumn below{drawing.add_layer("legend"), middle, width, figure.high.y + 0.25 * em};
  if (captions.shows_legend) below.set_legend(captions.legend, size);
  below.set_lines(wrapped(note, size, width), size);
  below.set_lines(wrapped(captions.caption, 1.1 * size, width), 1.1 * size);
}

std::string board_in_words(const Board& board) {
  const std::size_t rows = board.row_spans().size();
  switch (board.contour()) {
    case Contour::triangle:
      return fmt::format("honeycomb triangle of side {}", rows);
    case Contour::ferrers:
      return "staircase of " + counted(rows, "row");
    case Contour::diamond:
      return fmt::format("Aztec diamond of order {}", rows / 2);
    case Contour::whole:
      break;
  }
  std::string sides;
  for (const Integer& side : board.sides()) {
    sides += (sides.empty() ? "" : "×") + describe_number(side);
  }
  return sides + ' ' + std::string(shape_spec(board.shape()).noun);
}

}  // namespace bishops::figure
