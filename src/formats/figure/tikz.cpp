#include "formats/figure/tikz.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "formats/figure/user_text.hpp"
#include "support/errors.hpp"

namespace bishops::figure {
namespace {

// In TeX's points. The largest figure fits the text block of the article class.
constexpr double usual_cell = 18;
constexpr double widest_figure = 340;
constexpr double tallest_figure = 500;
constexpr double longest_tex_length = 16000;
constexpr double points_in_a_millimetre = 72.27 / 25.4;

// Shipping the box out by hand crops the page to the figure without the standalone class.
constexpr std::string_view tikz_opening =
    R"(% Compile this file with pdflatex, or \input it into a document that has \usepackage{tikz}.
\ifdefined\tikzpicture
  \def\bishopsfigure{\leavevmode\box0\endgroup}%
\else
  \documentclass{article}
  \usepackage{tikz}
  \def\bishopsfigure{\global\hoffset=-1in \global\voffset=-1in
    \ifdefined\pagewidth \global\pagewidth=\wd0 \global\pageheight=\ht0
    \else \global\pdfpagewidth=\wd0 \global\pdfpageheight=\ht0 \fi
    \shipout\box0 \endgroup\end{document}}
  \begin{document}
\fi
\begingroup\setbox0=\hbox\bgroup
\def\bishopsstamp#1(#2,#3){\pgftext[base,left,at=\pgfpointxy{#2}{#3}]{\copy#1}}%
)";
constexpr std::string_view tikz_closing = "\\egroup\\bishopsfigure\n";

std::string tikz_point(Point point) {
  return fmt::format("({},{})", decimal(point.x, 3), decimal(point.y, 3));
}

std::string tikz_color(Rgb color) {
  return fmt::format("{{rgb,255:red,{};green,{};blue,{}}}", color >> 16, (color >> 8) & 255,
                     color & 255);
}

std::string tikz_step(const Outline::Step& step) {
  switch (step.verb) {
    case Outline::Verb::move:
      return tikz_point(step.to);
    case Outline::Verb::line:
      return "-- " + tikz_point(step.to);
    case Outline::Verb::curve:
      return fmt::format(".. controls {} and {} .. {}", tikz_point(step.first),
                         tikz_point(step.second), tikz_point(step.to));
    case Outline::Verb::circle:
      return fmt::format("{} circle[radius={}]", tikz_point(step.to), decimal(step.first.x, 3));
    case Outline::Verb::close:
      break;
  }
  return "-- cycle";
}

class TikzWriter {
 public:
  TikzWriter(std::ostream& out, double cell) : out_(out), cell_(cell) {}

  std::string length(double cells) const { return decimal(cells * cell_, 4) + "pt"; }

  void write(const Layer& layer) {
    for (const auto& item : layer.items) std::visit([&](const auto& part) { write(part); }, item);
  }

 private:
  std::string paint(const Mark& mark) const {
    std::string text = mark.fill ? "fill=" + tikz_color(*mark.fill) : "";
    if (const std::optional<Pen>& pen = mark.pen) {
      text += fmt::format("{}draw={}, line width={}", mark.fill ? ", " : "", tikz_color(pen->color),
                          length(pen->width));
      if (pen->gap > 0) {
        text += fmt::format(", dash pattern=on {} off {}", length(pen->dash), length(pen->gap));
      }
    }
    return text;
  }

  void write(const Mark& mark) {
    out_ << "  \\path[" << paint(mark) << ']';
    std::size_t written = 0;
    // TeX reads a line at a time into a buffer of fixed size.
    for (const Outline::Step& step : mark.outline.steps()) {
      out_ << (written++ % 5 == 0 ? "\n    " : " ") << tikz_step(step);
    }
    out_ << ";\n";
  }

  void write(const Label& label) {
    static constexpr std::array<const char*, 3> anchors{"base west", "base", "base east"};
    std::string text = tex_text(label.text);
    if (label.italic) text = "\\textit{" + text + '}';
    if (!label.exponent.empty()) text += "\\textsuperscript{" + tex_text(label.exponent) + '}';
    // Scaling one size of type avoids asking for sizes that the font lacks.
    out_ << fmt::format("  \\node[anchor={}, scale={}, {}text={}] at {} {{{}}};\n",
                        anchors.at(static_cast<int>(label.anchor)),
                        decimal(label.size * cell_ / 10, 3), label.turned ? "rotate=90, " : "",
                        tikz_color(label.color), tikz_point(label.base()), text);
  }

  void write(const Stamp& stamp) {
    out_ << fmt::format("  \\bishopsstamp\\bishops{}{}\n", stamp.symbol, tikz_point(stamp.at));
  }

  std::ostream& out_;
  double cell_;
};

}  // namespace

void write_tikz(std::ostream& out, const Drawing& drawing) {
  const Box page = drawing.page();
  const double chosen = drawing.millimetres * points_in_a_millimetre / page.width();
  if (chosen * page.height() > longest_tex_length) {
    throw_size_limit(
        "at this width the figure is too tall for TeX; choose a smaller --figure-width");
  }
  TikzWriter writer(out, chosen != 0
                             ? chosen
                             : std::min({usual_cell / drawing.em, widest_figure / page.width(),
                                         tallest_figure / page.height()}));
  out << tikz_opening
      << fmt::format("\\tikzset{{bishops/.style={{x={0}, y=-{0}, even odd rule, line cap=round,\n",
                     writer.length(1))
      << "  line join=round, inner sep=0pt, outer sep=0pt, "
         "font=\\fontsize{10}{12}\\selectfont}}%\n";
  // TeX copies a box many times faster than TikZ draws a path.
  for (const Layer& symbol : drawing.symbols) {
    out << fmt::format("\\ifdefined\\bishops{0}\\else\\newsavebox\\bishops{0}\\fi\n", symbol.name)
        << fmt::format("\\sbox\\bishops{}{{\\begin{{tikzpicture}}[bishops, overlay]\n",
                       symbol.name);
    writer.write(symbol);
    out << "\\end{tikzpicture}}%\n";
  }
  out << "\\begin{tikzpicture}[bishops]\n"
      << fmt::format("\\path {} rectangle {};\n", tikz_point(page.low), tikz_point(page.high));
  for (const Layer& layer : drawing.layers) {
    if (layer.items.empty()) continue;
    out << "% " << layer.name << '\n';
    writer.write(layer);
  }
  out << "\\end{tikzpicture}%\n" << tikz_closing;
}

}  // namespace bishops::figure
