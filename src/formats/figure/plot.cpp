#include "formats/figure/plot.hpp"

#include <algorithm>
#include <cmath>

#include "bishops/formats.hpp"
#include "formats/figure/captions.hpp"
#include "formats/figure/palette.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace figure {
namespace {

constexpr Point plot_size{14, 8.5};
constexpr double plot_lettering = 0.4;
/// More points than this merge into a line, and more than `max_plotted` cannot be told apart.
constexpr std::size_t max_dotted = 80;
constexpr std::size_t max_plotted = 1000;

/// Maps a value to the page.
struct PlotFrame {
  explicit PlotFrame(const Plot& plot)
      : first(plot.first), span(std::max(plot.last - plot.first, 1)) {
    double highest = 1;
    for (const Point& value : plot.values) highest = std::max(highest, value.y);
    level_interval = round_interval(highest / 9);
    top_level = level_interval * static_cast<int>(std::ceil(highest / level_interval));
  }

  Point at(Point value) const {
    return {plot_size.x * (0.025 + 0.95 * (value.x - first) / span),
            plot_size.y * (0.965 - 0.965 * value.y / top_level)};
  }

  int first;
  int span;
  int top_level = 1;
  int level_interval = 1;
};

void draw_axes(Drawing& drawing, const Plot& plot, const PlotFrame& frame) {
  Outline rules;
  Outline axes = Outline().move({0, 0}).line({0, plot_size.y}).line(plot_size);
  Layer& layer = drawing.add_layer("axes");
  for (int level = 0; level <= frame.top_level; level += frame.level_interval) {
    const double y = frame.at({0, static_cast<double>(level)}).y;
    rules.move({0, y}).line({plot_size.x, y});
    axes.move({-0.12, y}).line({0, y});
    layer.write({.at = {-0.25, y},
                 .text = !plot.logarithmic ? std::to_string(level)
                         : level == 0      ? "1"
                                           : "10",
                 .size = plot_lettering,
                 .color = palette::ink,
                 .anchor = Anchor::end,
                 .exponent = !plot.logarithmic || level < 2 ? "" : std::to_string(level)});
  }
  const int interval = round_interval(frame.span / (plot.last < 1000 ? 15.0 : 8.0));
  const int first_tick = (frame.first + interval - 1) / interval * interval;
  for (int k = first_tick; k <= frame.first + frame.span; k += interval) {
    const double x = frame.at({static_cast<double>(k), 0}).x;
    axes.move({x, plot_size.y}).line({x, plot_size.y + 0.12});
    layer.write({{x, plot_size.y + 0.47}, std::to_string(k), plot_lettering, palette::ink});
  }
  layer.stroke(rules, {palette::dark_cell, 0.015});
  layer.stroke(axes, {palette::ink, 0.025});
  const double left = drawing.extent().low.x;
  layer.write({{plot_size.x / 2, plot_size.y + 1.15}, plot.across, plot_lettering, palette::ink});
  layer.write({.at = {left - 0.4, plot_size.y / 2},
               .text = plot.upward,
               .size = plot_lettering,
               .color = palette::ink,
               .turned = true});
}

/// The line breaks where a value is missing, as 0 is from a logarithmic scale.
void draw_curve(Layer& layer, const PlotFrame& frame, const std::vector<Point>& values) {
  const std::size_t stride = values.size() / max_plotted + 1;
  Outline curve;
  Outline dots;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Point at = frame.at(values[i]);
    const bool starts = i == 0 || values[i - 1].x + 1 != values[i].x;
    const bool ends = i + 1 == values.size() || values[i].x + 1 != values[i + 1].x;
    if (starts) curve.move(at);
    if (!starts && (ends || i % stride == 0)) curve.line(at);
    if (frame.span < static_cast<int>(max_dotted) || (starts && ends)) dots.circle(at, 0.1);
  }
  layer.stroke(curve, {palette::blue, 0.045});
  layer.fill(dots, palette::blue, Pen{palette::paper, 0.03});
}

}  // namespace

// From the two leading words, since a count may be far past the range of a double.
double log10_of(const Integer& count) {
  const std::vector<std::uint64_t>& words = count.words();
  const std::size_t lower = words.size() - 1;
  const double fraction = lower == 0 ? 0 : std::ldexp(static_cast<double>(words[lower - 1]), -64);
  return std::log10(static_cast<double>(words.back()) + fraction) + 64 * std::log10(2.0) * lower;
}

void write_plot(std::ostream& out, const Plot& plot, Format format, const Style& style) {
  const PlotFrame frame(plot);
  Drawing drawing{plot.description};
  draw_axes(drawing, plot, frame);
  draw_curve(drawing.add_layer("counts"), frame, plot.values);
  draw_captions(drawing, captions_in(style, {}, plot.note), plot_size.x / 2);
  write_drawing(out, std::move(drawing), format, style);
}

}  // namespace figure

void write_count_plot(std::ostream& out, const std::vector<Integer>& counts, Format format,
                      const Style& style) {
  write_count_plot_for(Piece::bishop, out, counts, format, style);
}

void write_count_plot_for(Piece piece, std::ostream& out, const std::vector<Integer>& counts,
                          Format format, const Style& style) try {
  figure::Plot plot{.description = "The number of placements by the number of " + name(piece) + 's',
                    .across = name(piece) + 's',
                    .upward = "placements",
                    .last = static_cast<int>(counts.size()) - 1};
  for (std::size_t k = 0; k < counts.size(); ++k) {
    if (counts[k] != 0)
      plot.values.push_back({static_cast<double>(k), figure::log10_of(counts[k])});
  }
  if (plot.values.empty()) plot.note = "Every count is 0";
  figure::write_plot(out, plot, format, style);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
