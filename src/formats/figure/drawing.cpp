#include "formats/figure/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/figure/svg.hpp"
#include "formats/figure/tikz.hpp"
#include "formats/figure/user_text.hpp"
#include "support/errors.hpp"

namespace bishops::figure {
namespace {

// In millimetres. TeX holds no length past 5.7 m.
constexpr double narrowest_figure = 5;
constexpr double widest_chosen_figure = 2000;

using SymbolBoxes = std::map<std::string, Box>;

void include_outline(Box& box, const Outline& outline) {
  Point pen;
  for (const auto& [verb, to, first, second] : outline.steps()) {
    const double radius = verb == Outline::Verb::circle ? first.x : 0;
    box.include(to - Point{radius, radius});
    box.include(to + Point{radius, radius});
    if (verb == Outline::Verb::curve) {
      // Halving the curve gives control points that enclose it closely.
      box.include(0.25 * (pen + 2 * first + second));
      box.include(0.25 * (first + 2 * second + to));
    }
    pen = to;
  }
}

void include_label(Box& box, const Label& label) {
  const Point along = label.turned ? Point{0, -label.width()} : Point{label.width(), 0};
  const Point across = 0.55 * label.size * (label.turned ? Point{1, 0} : Point{0, 1});
  const Point start = label.at - 0.5 * static_cast<int>(label.anchor) * along;
  box.include(start - across);
  box.include(start + along + across);
}

void include_layer(Box& box, const Layer& layer, const SymbolBoxes& symbols) {
  for (const auto& item : layer.items) {
    if (const auto* mark = std::get_if<Mark>(&item)) include_outline(box, mark->outline);
    if (const auto* label = std::get_if<Label>(&item)) include_label(box, *label);
    if (const auto* stamp = std::get_if<Stamp>(&item)) {
      const Box& symbol = symbols.at(stamp->symbol);
      if (symbol.is_empty()) continue;
      box.include(stamp->at + symbol.low);
      box.include(stamp->at + symbol.high);
    }
  }
}

/// In units of the font's size.
double letter_width(char32_t letter) {
  const auto is_in = [&](std::u32string_view set) { return set.find(letter) != set.npos; };
  if (letter >= 0x2000 || is_in(U"MWmw@%")) return 1;
  if (is_in(U" .,:;'!|()[]fijlrt")) return 0.4;
  return letter >= 'A' && letter <= 'Z' ? 0.75 : 0.62;
}

/// Of the same luminance, with the usual approximation to sRGB's curve.
Rgb grey_of(Rgb color) {
  constexpr double gamma = 2.2;
  const auto light = [&](int shift) { return std::pow((color >> shift & 0xff) / 255.0, gamma); };
  const double luminance = 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0);
  return 0x010101 * static_cast<Rgb>(std::lround(255 * std::pow(luminance, 1 / gamma)));
}

void turn_grey(Layer& layer) {
  for (auto& item : layer.items) {
    if (auto* label = std::get_if<Label>(&item)) label->color = grey_of(label->color);
    auto* mark = std::get_if<Mark>(&item);
    if (mark == nullptr) continue;
    if (std::optional<Rgb>& fill = mark->fill) fill = grey_of(*fill);
    if (std::optional<Pen>& pen = mark->pen) pen->color = grey_of(pen->color);
  }
}

}  // namespace

double Point::length() const {
  return std::hypot(x, y);
}

void Box::include(Point point) {
  low = {std::min(low.x, point.x), std::min(low.y, point.y)};
  high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

Box Box::padded(double margin) const {
  return {low - Point{margin, margin}, high + Point{margin, margin}};
}

Outline& Outline::add(const Step& step) {
  steps_.push_back(step);
  return *this;
}

Outline& Outline::move(Point to) {
  const bool is_there = !steps_.empty() && steps_.back().to == to &&
                        (steps_.back().verb == Verb::line || steps_.back().verb == Verb::curve);
  return is_there ? *this : add({Verb::move, to});
}

Outline& Outline::rectangle(Point low, Point high) {
  return add({Verb::move, low}).line({high.x, low.y}).line(high).line({low.x, high.y}).close();
}

Outline& Outline::square(Point centre, double reach) {
  return rectangle(centre - Point{reach, reach}, centre + Point{reach, reach});
}

Outline& Outline::arrowhead(Point tip, Point direction, double length) {
  const Point back = -length * direction.unit();
  const Point side = 0.42 * back.left();
  add({Verb::move, tip}).line(tip + back + side).line(tip + 0.78 * back);
  return line(tip + back - side).close();
}

Outline& Outline::append(const Outline& other) {
  for (const Step& step : other.steps_) step.verb == Verb::move ? move(step.to) : add(step);
  return *this;
}

Outline Outline::trimmed(double at_start, double at_end) const {
  Outline result = *this;
  const auto pull = [](Point& end, Point towards, double by) {
    if (end != towards) end = end + by * (towards - end).unit();
  };
  pull(result.steps_.front().to, steps_[1].to, at_start);
  pull(result.steps_.back().to, steps_[steps_.size() - 2].to, at_end);
  return result;
}

Outline Outline::placed(Point origin, double scale) const {
  Outline result = *this;
  for (Step& step : result.steps_) {
    step.to = origin + scale * step.to;
    step.first = (step.verb == Verb::circle ? Point{} : origin) + scale * step.first;
    step.second = origin + scale * step.second;
  }
  return result;
}

double Label::width() const {
  double letters = 0.45 * static_cast<double>(exponent.size());
  for (const char32_t letter : printable_letters(text)) letters += letter_width(letter);
  return letters * size;
}

void Layer::fill(Outline outline, Rgb color, std::optional<Pen> pen) {
  if (!outline.steps().empty()) items.emplace_back(Mark{std::move(outline), color, pen});
}

void Layer::stroke(Outline outline, Pen pen) {
  if (!outline.steps().empty()) items.emplace_back(Mark{std::move(outline), std::nullopt, pen});
}

bool Drawing::has_symbol(const std::string& name) const {
  return std::ranges::any_of(symbols, [&](const Layer& symbol) { return symbol.name == name; });
}

Box Drawing::extent() const {
  SymbolBoxes boxes;
  for (const Layer& symbol : symbols) include_layer(boxes[symbol.name], symbol, boxes);
  Box box;
  for (const Layer& layer : layers) include_layer(box, layer, boxes);
  if (box.is_empty()) box.include({0, 0});
  return box;
}

int round_interval(double least) {
  for (int power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

std::string decimal(double value, int places) {
  std::string text = fmt::format("{:.{}f}", value, places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

void apply_style(Drawing& drawing, const Style& style) {
  if (style.figure_width != 0 &&
      !(style.figure_width >= narrowest_figure && style.figure_width <= widest_chosen_figure)) {
    throw_bad_input("--figure-width is {} mm; it must be from {} to {} mm", style.figure_width,
                    narrowest_figure, widest_chosen_figure);
  }
  drawing.millimetres = style.figure_width;
  if (!style.grayscale) return;
  std::ranges::for_each(drawing.symbols, turn_grey);
  std::ranges::for_each(drawing.layers, turn_grey);
}

void write_drawing(std::ostream& out, Drawing drawing, Format format, const Style& style) {
  apply_style(drawing, style);
  if (format == Format::svg) return write_svg(out, drawing);
  if (format == Format::tikz) return write_tikz(out, drawing);
  throw_bad_input("this figure can be written only as svg or tikz");
}

}  // namespace bishops::figure
