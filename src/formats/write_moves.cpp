// Attacks, routes and maps in each format.
#include <algorithm>
#include <ostream>

#include "bishops/formats.hpp"
#include "board/shapes.hpp"
#include "formats/figure/figure.hpp"
#include "formats/json.hpp"
#include "formats/placement_lines.hpp"
#include "formats/terminal/diagram.hpp"
#include "support/errors.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

void write_map_lines(std::ostream& out, const CellMap& map) {
  TextBuffer text(out);
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    text.write_cell(map.cells[i], map.board.dimension(), ' ');
    const std::optional<std::uint32_t> value = map.values[i];
    (value ? text << ' ' << *value : text << " impossible") << '\n';
  }
  text.flush();
}

void write_map_json(std::ostream& out, const CellMap& map) {
  TextBuffer text(out);
  text << json_opening(map.measure == CellMap::Measure::moves ? "distance-map" : "attack-map",
                       map.board);
  write_json_list(text, "cells", map.cells, map.board);
  text << R"(,"values":[)";
  for (const std::optional<std::uint32_t>& value : map.values) {
    if (&value != map.values.data()) text << ',';
    value ? text << *value : text << "null";
  }
  (text << "]}\n").flush();
}

/// The board's bishops, or the one whose moves are counted.
Answer position_under(const CellMap& map) {
  const auto start = std::ranges::find(map.values, std::optional(0U));
  if (map.measure != CellMap::Measure::moves || start == map.values.end())
    return {.board = map.board};
  return {.board = map.board, .cells = {map.cells[start - map.values.begin()]}};
}

void write_route_json(std::ostream& out, const Route& route) {
  TextBuffer text(out);
  text << json_opening("route", route.board);
  write_json_cell(text << R"(,"from":)", route.from, route.board.dimension());
  write_json_cell(text << R"(,"to":)", route.to, route.board.dimension());
  if (route.cells.empty()) {
    text << R"(,"status":"impossible","moves":null,"cells":null)";
  } else {
    text << R"(,"status":"solved","moves":)" << route.cells.size() - 1;
    write_json_list(text, "cells", route.cells, route.board);
  }
  (text << "}\n").flush();
}

Answer as_path(const Route& route) {
  Answer path{Problem::path, without_bishops(route.board), Status::solved, route.cells};
  if (route.cells.empty()) {
    path.status = Status::impossible;
    path.reason = fmt::format("no moves lead from {} to {}", route.board.name(route.from),
                              route.board.name(route.to));
  }
  return path;
}

}  // namespace

void write_attacks(std::ostream& out, const Board& board, const AttackCounts& counts,
                   Format format) try {
  if (format != Format::text && format != Format::json)
    throw_bad_input("the counts of attacks can be written only as text or json");
  if (format == Format::json) out << json_opening("attacks", board);
  for (const auto& [key, count] : {std::pair("pairs", &counts.pairs),
                                   {"occupied", &counts.occupied},
                                   {"attacked", &counts.attacked},
                                   {"safe", &counts.safe}}) {
    out << (format == Format::json ? fmt::format(R"(,"{}":"{}")", key, count->to_string())
                                   : fmt::format("{}: {}\n", key, count->to_string()));
  }
  if (format == Format::json) out << "}\n";
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_map(std::ostream& out, const CellMap& map, Format format, const Style& style) try {
  if (map.cells.size() != map.values.size())
    throw_bad_input("a map has one value for each of its cells");
  if (format == Format::cells) return write_map_lines(out, map);
  if (format == Format::json) return write_map_json(out, map);
  if (format != Format::text && format != Format::svg && format != Format::tikz) {
    throw_bad_input("a map can be written only as text, cells, json, svg or tikz");
  }
  const Answer position = position_under(map);
  figure::Subject subject(position, style, format);
  figure::require_on_board(map.board, map.cells);
  subject.map = &map;
  if (format == Format::text) return figure::write_diagram(out, subject);
  figure::write_drawing(out, figure::draw_figure(subject), format, style);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_route(std::ostream& out, const Route& route, Format format, const Style& style) try {
  if (format == Format::json) return write_route_json(out, route);
  if (format == Format::fen || format == Format::html)
    throw_bad_input("a route cannot be written as {}", name(format));
  const Answer path = as_path(route);
  if (format == Format::cells) return write_answer(out, path, format);
  if (format == Format::text || format == Format::value) {
    out << (route.cells.empty() ? "impossible" : std::to_string(route.cells.size() - 1)) << '\n';
    if (format == Format::value || route.cells.empty()) return;
    PlacementLines(out, path.board, Format::cells).write(route.cells);
    if (!figure::diagram_fits(path.board)) return;
  }
  figure::Subject subject(path, style, format);
  subject.first_number = 0;
  if (format == Format::text) return figure::write_diagram_if_it_fits(out, subject);
  figure::write_drawing(out, figure::draw_figure(subject), format, style);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
