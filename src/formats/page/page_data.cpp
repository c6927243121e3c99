#include "formats/page/page_data.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "board/contour.hpp"
#include "board/piece.hpp"
#include "formats/figure/board_layers.hpp"
#include "formats/figure/figure.hpp"
#include "formats/figure/path_layers.hpp"
#include "formats/figure/svg.hpp"
#include "formats/figure/user_text.hpp"
#include "formats/written_text.hpp"

namespace bishops::figure {
namespace {

using Json = nlohmann::ordered_json;

/// Whole numbers are written as such.
Json json_length(double cells) {
  return cells == std::floor(cells) ? Json(static_cast<int>(cells)) : Json(cells);
}

/// In the order of Surface::index, by which the answer's cells refer to them.
Json squares_of(const Subject& subject, const Board& unmarked) {
  static constexpr std::array<const char*, 6> contents{"free", "given",        "hole",
                                                       "wall", "other colour", "absent"};
  const Net& net = subject.net;
  std::vector<Json> squares(static_cast<std::size_t>(net.surface().area()));
  net.for_each_position([&](const Cell& cell, Spot spot) {
    std::vector<std::int64_t> coordinates{cell.x, cell.y, cell.z};
    coordinates.resize(net.board().dimension());
    const std::string name =
        net.is_cuboid() || net.is_honeycomb()
            ? ""
            : file_letters(cell.column()) + std::to_string(net.rows() - spot.row);
    const Point centre = centre_of(net, spot);
    squares[net.surface().index(cell)] = {
        {"x", json_length(centre.x - 0.5)},
        {"y", json_length(centre.y - 0.5)},
        {"cell", coordinates},
        {"name", name},
        {"content", contents.at(static_cast<std::size_t>(net.board().at(cell)))},
        {"editable", unmarked.has(cell) && net.board().at(cell) != Content::bishop}};
  });
  return squares;
}

/// The page cuts them at its walls, which the visitor can move.
Json tracks_of(const Net& unmarked) {
  std::vector<std::uint64_t> index_at(static_cast<std::size_t>(unmarked.rows()) *
                                      unmarked.columns());
  const auto place_of = [&](Spot spot) { return spot.row * unmarked.columns() + spot.column; };
  unmarked.for_each_position([&](const Cell& cell, Spot spot) {
    index_at[place_of(spot)] = unmarked.surface().index(cell);
  });
  Json tracks = Json::array();
  for (const Lines lines(unmarked); const Line& line : lines.all()) {
    Json passes = Json::array();
    for (const auto& [spot, step, stretch] : line.passes) {
      const auto [right, down] = offset_of(unmarked, step);
      passes.push_back({index_at[place_of(spot)], json_length(right), json_length(down)});
    }
    tracks.push_back({{"closed", line.closed}, {"passes", std::move(passes)}});
  }
  return tracks;
}

Json faces_of(const Net& net) {
  static constexpr std::array<std::pair<int, int>, 6> folds{
      {{1, 0}, {0, -1}, {0, 0}, {0, 1}, {-1, 0}, {2, 0}}};
  Json faces = Json::array();
  for (std::size_t i = 0; net.is_cuboid() && i < folds.size(); ++i) {
    const Panel& panel = net.panels()[i];
    faces.push_back({{"x", panel.corner.column},
                     {"y", panel.corner.row},
                     {"width", panel.columns},
                     {"height", panel.rows},
                     {"tilt", folds[i].first},
                     {"turn", folds[i].second}});
  }
  return faces;
}

Json pens_of(const Net& net) {
  Json pens = Json::array();
  for (const Pen& pen : covering_pens(net)) {
    Json& attributes = pens.emplace_back();
    for (const auto& [name, value] : svg_attributes(pen)) attributes[name] = value;
  }
  return pens;
}

Json moves_of(const Subject& subject) {
  if (!subject.is_path()) return nullptr;
  Json moves = Json::array();
  for (const Leg& leg : legs_of(subject)) {
    const Way way = way_of_move(subject, moves.size());
    std::array<Outline, 2> gates;
    for (const Gate& gate : way.gates) gates[gate.leaves ? 0 : 1].square(gate.at, 0.13);
    moves.push_back({{"outline", svg_path(leg.outline)},
                     {"way", svg_path(way.outline)},
                     {"leaves", svg_path(gates[0])},
                     {"comesBack", svg_path(gates[1])}});
  }
  return moves;
}

std::vector<std::uint64_t> indices_of(const std::vector<Cell>& cells, const Net& net) {
  std::vector<std::uint64_t> indices;
  indices.reserve(cells.size());
  for (const Cell& cell : cells) indices.push_back(net.surface().index(cell));
  return indices;
}

Json saved_form(const Answer& answer) {
  return Json::parse(
      written_text([&](std::ostream& text) { write_answer(text, answer, Format::json); }));
}

/// Empty where the aim is another, or the board's own bishops attack each other.
std::optional<Answer> maximum_for(const Subject& subject) {
  const Answer& answer = subject.answer;
  if (subject.is_path() || answer.problem == Problem::dominate) return std::nullopt;
  const Answer given{Problem::placement, answer.board, Status::solved, answer.board.bishops()};
  return verify(given).accepted ? std::optional(maximum(answer.board)) : std::nullopt;
}

Json best_of(const Answer& answer, const std::optional<Answer>& largest) {
  if (largest) return {{"label", "proved maximum"}, {"size", largest->cells.size()}};
  if (answer.problem != Problem::dominate || !answer.has_cells()) return nullptr;
  // A saved answer carries no proof of a minimum.
  const char* least = answer.stated_size ? "minimum as saved" : "proved minimum";
  return {{"label", answer.status == Status::solved ? least : "fewest found"},
          {"size", answer.cells.size()}};
}

/// Adds what the answer claims. A saved answer may be false, and the page must not vouch for it.
void add_claims(Json& data, const Subject& subject) {
  const Answer& answer = subject.answer;
  const bool is_sound = !answer.has_cells() || verify(answer).accepted;
  const Answer position{Problem::position, answer.board, Status::solved, subject.bishops};
  const Answer& claim = is_sound || subject.is_path() ? answer : position;
  const std::optional<Answer> largest = maximum_for(subject);
  data["total"] = answer.problem == Problem::dominate && answer.domination.total;
  data["best"] = best_of(claim, largest);
  data["caveat"] =
      is_sound ? terminal_text(caveat_on(answer)) : "The answer as it was saved fails verify";
  data["answer"] = saved_form(claim);
  data["maximum"] = largest ? saved_form(*largest) : Json(nullptr);
  Json& solutions = data["solutions"] = Json::object();
  if (largest) solutions["most"] = indices_of(largest->cells, subject.net);
  const bool is_plain_least = answer.problem == Problem::dominate &&
                              answer.status == Status::solved && !answer.stated_size &&
                              !answer.domination.independent && !answer.domination.total &&
                              !answer.domination.connected;
  if (is_sound &&
      (is_plain_least || (subject.is_path() && answer.route.closed && answer.has_cells()))) {
    solutions[subject.is_path() ? "tour" : "fewest"] = indices_of(answer.cells, subject.net);
  }
  if (!domination_needs_search(answer.board))
    solutions["fewest"] = indices_of(dominate(answer.board).cells, subject.net);
}

}  // namespace

std::string page_data(const Subject& subject, const Puzzle* puzzle) {
  const Net& net = subject.net;
  Board unmarked = net.board().without_marks();
  if (const std::optional<Color> color = net.board().color())
    unmarked = unmarked.with_color(*color);
  Json data{{"unit", svg_cell},
            {"squares", squares_of(subject, unmarked)},
            {"tracks", tracks_of(Net(unmarked))},
            {"flat", net.surface().layout() == Layout::flat},
            {"honeycomb", net.is_honeycomb()},
            {"piece", name(net.board().piece())},
            {"rows", net.rows()},
            {"pens", pens_of(net)},
            {"faces", faces_of(net)},
            {"start", indices_of(subject.is_path() ? subject.answer.cells : subject.bishops, net)},
            {"moves", moves_of(subject)},
            {"goal", nullptr},
            {"showDiagonals", subject.style.diagonals}};
  add_claims(data, subject);
  if (puzzle != nullptr) {
    const char* const aim =
        std::array{"most", "fewest", "tour"}.at(static_cast<std::size_t>(puzzle->goal));
    require_on_board(net.board(), puzzle->solution.cells);
    data["goal"] = aim;
    data["solutions"][aim] = indices_of(puzzle->solution.cells, net);
  }
  std::string text;
  for (const char letter : data.dump()) {
    letter == '<' ? text.append("\\u003c") : text.append(1, letter);
  }
  return text;
}

}  // namespace bishops::figure
