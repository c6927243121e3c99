#include "formats/figure/puzzle_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include "board/piece.hpp"
#include "formats/figure/figure.hpp"
#include "formats/figure/svg.hpp"
#include "formats/figure/tikz.hpp"
#include "formats/figure/tiling.hpp"
#include "formats/figure/user_text.hpp"

namespace bishops::figure {
namespace {

constexpr std::size_t puzzles_on_a_page = 6;
// In millimetres. These fit both A4 and letter paper.
constexpr Point printed_area{170, 235};

constexpr std::string_view html_sheet_opening = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
section {{ margin: 10mm auto; text-align: center; }}
section + section {{ break-before: page; }}
svg {{ max-width: 100%; height: auto; }}
@media print {{ body, section {{ margin: 0; }} }}
</style>
</head>
<body>
)";

constexpr std::string_view tex_sheet_opening = R"(% Compile this file with pdflatex.
\documentclass{article}
\usepackage[margin=15mm]{geometry}
\usepackage{tikz}
\pagestyle{empty}
\begin{document}
\centering
)";

std::string label_of(const Puzzle& puzzle, std::size_t number) {
  if (puzzle.goal == Goal::tour) return std::to_string(number);
  const std::size_t given = puzzle.board().bishops().size();
  return fmt::format("{}: {} {}", number, given == 0 ? "place" : "add",
                     counted(puzzle.solution.cells.size() - given, name(puzzle.board().piece())));
}

Drawing draw_puzzle_page(std::span<const Puzzle> puzzles, std::size_t first_number,
                         std::size_t across, Format format, const Style& style, bool answers) {
  std::vector<Tiled> parts;
  Captions captions = captions_in(style);
  for (const Puzzle& puzzle : puzzles) {
    const Answer position{.board = puzzle.board()};
    Subject subject(answers ? puzzle.solution : position, style, format);
    subject.is_puzzle = true;
    std::vector<LegendEntry> legend;
    parts.push_back({draw_board(subject, legend), label_of(puzzle, first_number + parts.size())});
    for (LegendEntry& entry : legend) {
      if (std::ranges::count(captions.legend, entry.text, &LegendEntry::text) == 0)
        captions.legend.push_back(std::move(entry));
    }
  }
  Drawing page = side_by_side(parts, across);
  page.description = answers ? "Answers" : "Puzzles";
  if (answers) captions.title = style.title.empty() ? "Answers" : style.title + ": answers";
  if (!answers) captions.note = task_of(puzzles.front());
  draw_captions(page, captions, page.extent().centre().x);
  return page;
}

void write_printed_page(std::ostream& out, Drawing page, Format format, Style style) {
  const Box box = page.page();
  if (style.figure_width == 0)
    style.figure_width = std::min(printed_area.x, printed_area.y * box.width() / box.height());
  apply_style(page, style);
  if (format == Format::tikz) {
    write_tikz(out, page);
    out << "\\clearpage\n";
  } else {
    write_inline_svg(out << "<section>\n", page);
    out << "</section>\n";
  }
}

std::string_view task_for_bishops(Goal goal) {
  switch (goal) {
    case Goal::max:
      return "Place as many bishops as you can, so that no two attack each other. Attacks pass "
             "over holes, but not walls.";
    case Goal::dominate:
      return "Place as few bishops as you can, so that every empty cell is attacked. Attacks pass "
             "over holes and bishops, but not walls.";
    case Goal::tour:
      break;
  }
  return "Move one bishop so that it lands once on every cell, and then returns to the first. It "
         "may pass over holes and visited cells, but not walls.";
}

}  // namespace

std::string task_of(const Puzzle& puzzle) {
  return worded_for(puzzle.board().piece(), task_for_bishops(puzzle.goal));
}

void write_puzzle_sheet(std::ostream& out, std::span<const Puzzle> puzzles, Format format,
                        const Style& style, bool only_answers) {
  if (format == Format::svg) {
    const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(puzzles.size())));
    return write_drawing(out, draw_puzzle_page(puzzles, 1, across, format, style, only_answers),
                         format, style);
  }
  std::vector<Drawing> pages;
  for (const bool answers : {false, true}) {
    for (std::size_t first = 0; first < puzzles.size() && (answers || !only_answers);
         first += puzzles_on_a_page) {
      const std::size_t count = std::min(puzzles_on_a_page, puzzles.size() - first);
      pages.push_back(
          draw_puzzle_page(puzzles.subspan(first, count), first + 1, 2, format, style, answers));
    }
  }
  if (format == Format::tikz) {
    out << tex_sheet_opening;
  } else {
    out << fmt::format(
        html_sheet_opening,
        xml_text(style.title.empty() ? worded_for(puzzles[0].board().piece(), "Bishop puzzles")
                                     : style.title));
  }
  for (Drawing& page : pages) write_printed_page(out, std::move(page), format, style);
  out << (format == Format::tikz ? "\\end{document}\n" : "</body>\n</html>\n");
}

}  // namespace bishops::figure
