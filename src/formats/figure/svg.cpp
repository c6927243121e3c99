#include "formats/figure/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <ostream>

#include "formats/figure/palette.hpp"
#include "formats/figure/user_text.hpp"

namespace bishops::figure {
namespace {

std::string svg_length(double cells) {
  return decimal(cells * svg_cell, 2);
}

std::string svg_point(Point point) {
  return svg_length(point.x) + ' ' + svg_length(point.y);
}

std::string svg_position(Point point) {
  return fmt::format(R"(x="{}" y="{}")", svg_length(point.x), svg_length(point.y));
}

std::string svg_step(const Outline::Step& step) {
  switch (step.verb) {
    case Outline::Verb::move:
      return 'M' + svg_point(step.to);
    case Outline::Verb::line:
      return 'L' + svg_point(step.to);
    case Outline::Verb::curve:
      return fmt::format("C{} {} {}", svg_point(step.first), svg_point(step.second),
                         svg_point(step.to));
    case Outline::Verb::circle:
      return fmt::format("M{0}A{2} {2} 0 0 0 {1}A{2} {2} 0 0 0 {0}Z",
                         svg_point(step.to - step.first), svg_point(step.to + step.first),
                         svg_length(step.first.x));
    case Outline::Verb::close:
      break;
  }
  return "Z";
}

std::string svg_element(const Mark& mark) {
  std::string paint = mark.fill ? fmt::format(R"(fill="#{:06x}")", *mark.fill) : R"(fill="none")";
  if (mark.pen) {
    for (const auto& [name, value] : svg_attributes(*mark.pen)) {
      paint += fmt::format(R"( {}="{}")", name, value);
    }
  }
  return fmt::format(R"(<path {} d="{}"/>)", paint, svg_path(mark.outline));
}

std::string svg_element(const Label& label) {
  static constexpr std::array<const char*, 3> anchors{"start", "middle", "end"};
  std::string attributes = fmt::format(R"({} font-size="{}" text-anchor="{}" fill="#{:06x}")",
                                       svg_position(label.base()), svg_length(label.size),
                                       anchors.at(static_cast<int>(label.anchor)), label.color);
  if (label.italic) attributes += R"( font-style="italic")";
  if (label.turned) {
    attributes += fmt::format(R"-( transform="rotate(-90 {})")-", svg_point(label.base()));
  }
  std::string content = xml_text(label.text);
  if (!label.exponent.empty()) {
    content +=
        fmt::format(R"(<tspan dy="{}" font-size="{}">{}</tspan>)", svg_length(-0.4 * label.size),
                    svg_length(0.72 * label.size), xml_text(label.exponent));
  }
  return fmt::format("<text {}>{}</text>", attributes, content);
}

std::string svg_element(const Stamp& stamp) {
  return fmt::format(R"(<use xlink:href="#{}" {}/>)", stamp.symbol, svg_position(stamp.at));
}

void write_group(std::ostream& out, const char* naming, const Layer& layer) {
  out << fmt::format("<g {}=\"{}\">\n", naming, layer.name);
  for (const auto& item : layer.items) {
    out << std::visit([](const auto& part) { return svg_element(part); }, item) << '\n';
  }
  out << "</g>\n";
}

void write_svg_element(std::ostream& out, const Drawing& drawing, std::string_view namespaces) {
  const Box page = drawing.page();
  const auto shown = [&](double length) {
    return drawing.millimetres == 0
               ? svg_length(length / drawing.em)
               : decimal(length * drawing.millimetres / page.width(), 2) + "mm";
  };
  out << fmt::format(R"(<svg{} width="{}" height="{}" viewBox="{} {}" role="img">)", namespaces,
                     shown(page.width()), shown(page.height()), svg_point(page.low),
                     svg_point(page.high - page.low))
      << "\n<title>" << xml_text(drawing.description) << "</title>\n<defs>\n";
  for (const Layer& symbol : drawing.symbols) write_group(out, "id", symbol);
  out << "</defs>\n"
      << R"(<g id="scene" font-family="Helvetica, Arial, sans-serif" fill-rule="evenodd")"
      << R"( stroke-linecap="round" stroke-linejoin="round">)" << '\n'
      << svg_element(Mark{Outline().rectangle(page.low, page.high), palette::paper}) << '\n';
  for (const Layer& layer : drawing.layers) write_group(out, "class", layer);
  out << "</g>\n</svg>\n";
}

}  // namespace

std::string svg_path(const Outline& outline) {
  std::string text;
  for (const Outline::Step& step : outline.steps()) text += svg_step(step);
  return text;
}

std::vector<std::pair<const char*, std::string>> svg_attributes(const Pen& pen) {
  std::vector<std::pair<const char*, std::string>> attributes{
      {"stroke", fmt::format("#{:06x}", pen.color)}, {"stroke-width", svg_length(pen.width)}};
  if (pen.gap > 0) attributes.emplace_back("stroke-dasharray", svg_point({pen.dash, pen.gap}));
  return attributes;
}

void write_svg(std::ostream& out, const Drawing& drawing) {
  write_svg_element(
      out, drawing,
      R"( xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")");
}

void write_inline_svg(std::ostream& out, const Drawing& drawing) {
  write_svg_element(out, drawing, "");
}

}  // namespace bishops::figure
