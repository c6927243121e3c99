// A figure as outlines and labels, from which both SVG and TikZ are written.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bishops/formats.hpp"

namespace bishops::figure {

/// Lengths are in cells, and y grows downward.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
  friend bool operator==(const Point&, const Point&) = default;

  double length() const;
  Point unit() const { return (1 / length()) * *this; }
  /// A quarter turn to the left, as seen on the page.
  Point left() const { return {y, -x}; }
};

/// Empty until it includes a point.
struct Box {
  static constexpr double far = std::numeric_limits<double>::infinity();
  Point low{far, far};
  Point high{-far, -far};

  bool is_empty() const { return low.x > high.x; }
  double width() const { return high.x - low.x; }
  double height() const { return high.y - low.y; }
  Point centre() const { return 0.5 * (low + high); }
  void include(Point point);
  Box padded(double margin) const;
};

class Outline {
 public:
  enum class Verb : std::uint8_t { move, line, curve, close, circle };
  struct Step {
    Verb verb = Verb::move;
    Point to;     ///< or a circle's centre
    Point first;  ///< a curve's control points; a circle's radius is `first.x`
    Point second;
  };

  /// Does nothing if the pen is there already, so that strokes which meet are joined.
  Outline& move(Point to);
  Outline& line(Point to) { return add({Verb::line, to}); }
  Outline& curve(Point first, Point second, Point to) {
    return add({Verb::curve, to, first, second});
  }
  Outline& close() { return add({Verb::close, steps_.back().to}); }
  Outline& circle(Point centre, double radius) { return add({Verb::circle, centre, {radius, 0}}); }
  Outline& rectangle(Point low, Point high);
  /// A square that reaches `reach` from its centre to each side.
  Outline& square(Point centre, double reach);
  Outline& arrowhead(Point tip, Point direction, double length);
  Outline& append(const Outline& other);

  /// Of straight lines, with so much less at its start and at its end.
  Outline trimmed(double at_start, double at_end) const;
  /// Scaled about the origin, then moved.
  Outline placed(Point origin, double scale) const;
  const std::vector<Step>& steps() const { return steps_; }

 private:
  Outline& add(const Step& step);

  std::vector<Step> steps_;
};

using Rgb = std::uint32_t;

/// Ends and joins are round.
struct Pen {
  Rgb color = 0;
  double width = 0;
  double dash = 0;
  double gap = 0;  ///< 0 for a solid line
};

/// Filling follows the even-odd rule.
struct Mark {
  Outline outline;
  std::optional<Rgb> fill;
  std::optional<Pen> pen;
};

enum class Anchor : std::uint8_t { start, middle, end };

struct Label {
  Point at;  ///< half-way up a digit
  std::string text;
  double size = 0;
  Rgb color = 0;
  Anchor anchor = Anchor::middle;
  bool italic = false;
  bool turned = false;  ///< reads upward, and is centred
  std::string exponent;

  /// Where the anchor meets the baseline.
  Point base() const { return at + 0.35 * size * (turned ? Point{1, 0} : Point{0, 1}); }
  /// A generous guess, since the font is the reader's.
  double width() const;
};

/// A copy of one of the drawing's symbols.
struct Stamp {
  std::string symbol;
  Point at;
};

struct Layer {
  std::string name;
  std::vector<std::variant<Mark, Label, Stamp>> items;

  void fill(Outline outline, Rgb color, std::optional<Pen> pen = {});
  void stroke(Outline outline, Pen pen);
  void write(Label label) { items.emplace_back(std::move(label)); }
  void stamp(std::string symbol, Point at) { items.emplace_back(Stamp{std::move(symbol), at}); }
};

struct Drawing {
  std::string description;     ///< for those who cannot see it
  double em = 1;               ///< the scale of the lettering, which grows with the figure
  std::vector<Layer> symbols;  ///< each may stamp those before it
  std::vector<Layer> layers;   ///< from the bottom up
  double millimetres = 0;      ///< the width of the page; 0 leaves it to the writer

  Layer& add_layer(std::string name) { return layers.emplace_back(Layer{std::move(name)}); }
  bool has_symbol(const std::string& name) const;
  /// What the layers cover, or the origin if they are empty.
  Box extent() const;
  Box page() const { return extent().padded(0.25 * em); }
};

/// The first of 1, 2, 5, 10, 20… that is at least `least`: the distance between labels.
int round_interval(double least);

/// A decimal with at most that many places, and no needless zero.
std::string decimal(double value, int places);

/// The style's width and greyscale.
void apply_style(Drawing& drawing, const Style& style);

/// Applies the style first. Throws unless `format` is SVG or TikZ.
void write_drawing(std::ostream& out, Drawing drawing, Format format, const Style& style);

}  // namespace bishops::figure
