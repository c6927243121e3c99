#include "solvers/sequence/catalogue.hpp"

#include <algorithm>
#include <cctype>

#include "board/shapes.hpp"
#include "support/errors.hpp"
#include "support/nearest.hpp"

namespace bishops {
namespace oeis {
namespace {

/// The side `times` × n + `plus`.
struct Side {
  std::uint64_t times = 1;
  std::int64_t plus = 0;

  std::uint64_t at(std::uint64_t n) const { return times * n + plus; }
  std::string expression() const {
    if (times == 0) return std::to_string(plus);
    const std::string multiple = times == 1 ? "n" : fmt::format("{}n", times);
    return plus == 0 ? multiple : fmt::format("{}{:+}", multiple, plus);
  }
  std::string text() const {
    return times != 0 && plus != 0 ? "(" + expression() + ")" : expression();
  }
};

Boards boards_of(Shape shape, Side rows, Side columns, std::optional<Color> color = {}) {
  return {fmt::format("{}the {} x {} {}",
                      color ? fmt::format("the {} cells of ", color_name(*color)) : "", rows.text(),
                      columns.text(), shape == Shape::rectangle ? "board" : shape_name(shape)),
          [=](std::uint64_t n) {
            // The OEIS starts its cylinders at one with no cells.
            const Board board(columns.at(n) == 0 ? Shape::rectangle : shape,
                              {rows.at(n), columns.at(n)});
            return color ? board.with_color(*color) : board;
          },
          fmt::format("{}{}{}x{}{}{}", shape == Shape::rectangle ? "" : shape_name(shape),
                      shape == Shape::rectangle ? "" : ":", rows.expression(), columns.expression(),
                      color ? " --color " : "", color ? color_name(*color) : "")};
}

Boards squares(std::optional<Color> color = {}, Side side = {}) {
  return boards_of(Shape::rectangle, side, side, color);
}

Boards strips(Shape shape, std::int64_t rows, Side columns = {}) {
  return boards_of(shape, {0, rows}, columns);
}

Boards triangles(Side side = {}) {
  return {fmt::format("the triangular honeycomb board of side {}", side.expression()),
          [=](std::uint64_t n) { return Board::triangle(side.at(n)); },
          "triangle:" + side.expression()};
}

Boards for_rooks(const Boards& boards) {
  return {boards.description,
          [at = boards.at](std::uint64_t n) { return at(n).with_piece(Piece::rook); },
          boards.arguments + " --piece rook", Piece::rook};
}

Sizes sized(Size k) {
  return {Sizes::Rule::fixed, std::move(k)};
}

Question counting(std::string id, std::uint64_t offset, Boards boards,
                  const PathCountQuery& routes) {
  return {.id = std::move(id), .offset = offset, .boards = std::move(boards), .routes = routes};
}

std::vector<Question> questions() {
  using enum Kind;
  const Boards whole = squares();
  const Boards black = squares(Color::black);
  const Boards white = squares(Color::white);
  const Boards tori = boards_of(Shape::torus, {}, {});
  const Boards honeycombs = triangles();
  const Boards rooks = for_rooks(whole);
  const Sizes any;
  const Sizes fewest = sized(Size::min());
  const Sizes n{Sizes::Rule::n};
  const Sizes rows{Sizes::Rule::row};
  const Sizes short_rows{Sizes::Rule::row_below_side};
  const PathCountQuery paths;
  const PathCountQuery directed_paths{.directed = true};
  const PathCountQuery any_paths{.k = Size()};
  const PathCountQuery tours{.route = {.closed = true}};
  const PathCountQuery directed_tours{.route = {.closed = true}, .directed = true};
  const PathCountQuery cycles{.route = {.closed = true}, .k = Size()};
  return {
      {"A000903", 1, rooks, n, independent, true},
      {"A002465", 0, whole, n},
      {"A002720", 0, rooks, any},
      {"A005418", 1, squares({}, {1, 1}), sized(Size::max()), independent, true},
      {"A005635", 0, whole, n, maximal, true},
      {"A088960", 2, squares(Color::black, {2, -2}), rows},
      {.id = "A096970",
       .offset = 1,
       .boards = rooks,
       .routes = directed_paths,
       .counts_lone_cell = true},
      {"A122749", 2, whole, n, maximal},
      {"A144084", 0, rooks, rows},
      {"A146304", 1, whole, any, maximal},
      {"A172123", 1, whole, sized(2)},
      {"A172124", 1, whole, sized(3)},
      {"A172127", 1, whole, sized(4)},
      {"A172129", 1, whole, sized(5)},
      {"A172207", 1, strips(Shape::rectangle, 3), sized(3)},
      {"A172208", 1, strips(Shape::rectangle, 4), sized(4)},
      {"A172210", 1, strips(Shape::rectangle, 5), sized(5)},
      {"A172211", 1, strips(Shape::rectangle, 6), sized(6)},
      {"A176886", 1, whole, sized(6)},
      {"A177755", 1, tori, sized(2)},
      {"A177756", 1, tori, sized(3)},
      {"A177757", 1, tori, sized(4)},
      {"A177758", 1, tori, sized(5)},
      {"A177759", 1, tori, sized(6)},
      {"A178140", 1, tori, sized(7)},
      {"A182333", 1, whole, fewest, dominating},
      {"A187239", 1, whole, sized(7)},
      {"A187240", 1, whole, sized(8)},
      {"A187241", 1, whole, sized(9)},
      {"A187242", 1, whole, sized(10)},
      {"A189789", 1, tori, sized(8)},
      {"A189790", 1, tori, n},
      {"A189791", 1, boards_of(Shape::torus, {2}, {2}), n},
      {"A191236", 0, squares(Color::black, {2}), n},
      {"A199033", 0, strips(Shape::rectangle, 2, {2}), n},
      {"A201862", 0, whole, any},
      {"A215943", 1, tori, any},
      {"A216078", 1, squares(Color::white, {1, -1}), any},
      {"A216332", 1, squares(Color::black, {1, -1}), any},
      counting("A234603", 3, black, cycles),
      counting("A234624", 1, rooks, cycles),
      counting("A234630", 3, white, cycles),
      counting("A234632", 2, black, directed_paths),
      counting("A234636", 2, whole, cycles),
      counting("A234637", 2, white, directed_paths),
      {"A248744", 0, rooks, fewest, dominating},
      counting("A269561", 2, rooks, tours),
      {"A274105", 0, black, rows},
      {"A274106", 0, white, rows},
      counting("A282889", 3, black, directed_tours),
      counting("A282890", 3, white, directed_tours),
      counting("A286124", 1, whole, any_paths),
      {"A286189", 1, rooks, any, connected},
      {"A286810", 0, strips(Shape::cylinder, 2, {2}), any},
      {"A286886", 1, black, any, minimal_dominating},
      {"A287065", 1, rooks, any, dominating},
      {"A287120", 0, strips(Shape::rectangle, 3), any},
      {"A287168", 0, strips(Shape::cylinder, 3, {2}), any},
      {"A287897", 2, white, any, minimal_dominating},
      {"A288182", 2, white, short_rows, maximal},
      {"A288183", 2, black, short_rows, maximal},
      counting("A288967", 1, rooks, any_paths),
      {"A289145", 1, black, any, connected_dominating},
      {"A289164", 1, black, any, dominating},
      {"A289169", 2, white, any, connected_dominating},
      {"A289170", 2, white, any, dominating},
      {"A289196", 1, rooks, any, connected_dominating},
      {"A290586", 1, rooks, any, irredundant},
      {"A290594", 1, black, any, maximal},
      {"A290613", 2, white, any, maximal},
      {"A290615", 1, honeycombs, any, maximal},
      {"A290712", 2, white, any, irredundant},
      {"A290713", 1, black, any, irredundant},
      {"A290714", 1, whole, any, irredundant},
      {"A290719", 1, black, any, connected},
      {"A290769", 2, white, any, connected},
      counting("A290774", 1, honeycombs, any_paths),
      counting("A290782", 1, honeycombs, cycles),
      {"A290783", 1, honeycombs, any, connected},
      {"A290875", 1, honeycombs, any, minimal_dominating},
      {"A290941", 1, honeycombs, any, dominating},
      {"A291060", 1, whole, any, maximal_irredundant},
      {"A291061", 1, black, any, maximal_irredundant},
      {"A291104", 1, rooks, any, maximal_irredundant},
      {"A291106", 2, white, any, maximal_irredundant},
      {"A291595", 1, whole, any, connected},
      counting("A291997", 1, black, any_paths),
      counting("A291999", 2, white, any_paths),
      {"A295898", 1, whole, any, dominating},
      {"A295899", 1, whole, any, minimal_dominating},
      {"A303141", 1, black, fewest, total_dominating},
      {"A303144", 2, white, fewest, total_dominating},
      {"A303145", 1, black, any, total_dominating},
      {"A303147", 2, white, any, total_dominating},
      {"A303208", 1, rooks, any, total_dominating},
      {"A303211", 1, rooks, fewest, total_dominating},
      {"A303229", 2, white, any, minimal_total_dominating},
      {"A303230", 1, black, any, minimal_total_dominating},
      {"A304553", 1, honeycombs, any, total_dominating},
      {"A304555", 1, whole, any, total_dominating},
      {"A304558", 1, honeycombs, any, minimal_total_dominating},
      {"A304564", 1, honeycombs, fewest, total_dominating},
      counting("A307920", 2, black, tours),
      counting("A307929", 2, white, tours),
      counting("A307931", 1, honeycombs, tours),
      counting("A307934", 1, black, paths),
      counting("A308145", 1, honeycombs, paths),
      counting("A308146", 2, white, paths),
      {"A321673", 1, whole, fewest, total_dominating},
      {"A321674", 1, whole, any, minimal_total_dominating},
      {"A323500", 1, black, fewest, dominating},
      {"A323501", 2, white, fewest, dominating},
      {"A347921", 1, rooks, any, minimal_total_dominating},
      {"A347996", 1, honeycombs, any, maximal_irredundant},
      {"A378590", 0, whole, rows},
      {"A381559", 1, honeycombs, fewest, dominating},
      {"A381726", 1, black, fewest, connected_dominating},
      {"A381727", 2, white, fewest, connected_dominating},
      {"A381795", 1, honeycombs, any, connected_dominating},
      {"A382777", 0, triangles({3}), fewest, total_dominating},
      {"A391975", 1, honeycombs, any, irredundant},
  };
}

std::string describe_sizes(const Sizes& sizes) {
  if (sizes.rule == Sizes::Rule::n) return "n";
  if (sizes.rule != Sizes::Rule::fixed) return "k";
  if (sizes.k.rule == Size::Rule::exactly) return sizes.k.value.to_string();
  if (sizes.k.rule == Size::Rule::any) return "any number of";
  return sizes.k.rule == Size::Rule::min ? "the fewest" : "the most";
}

std::string size_arguments(const Sizes& sizes) {
  if (sizes.rule == Sizes::Rule::row) return "";
  if (sizes.rule != Sizes::Rule::fixed || sizes.k.rule == Size::Rule::exactly) {
    return " -k " + describe_sizes(sizes);
  }
  if (sizes.k.rule == Size::Rule::any) return " --total";
  return sizes.k.rule == Size::Rule::min ? " -k min" : " -k max";
}

std::string canonical_id(std::string_view id) {
  const std::string_view digits = id.substr(id.starts_with('A') || id.starts_with('a') ? 1 : 0);
  if (digits.find_first_not_of("0123456789") != std::string_view::npos) return std::string(id);
  return fmt::format("A{:0>6}", digits);
}

}  // namespace

SequenceEntry Question::entry() const {
  if (routes) {
    return {id, offset,
            fmt::format("{} {}{} {} {}", routes->directed ? "Directed" : "Undirected",
                        boards.piece == Piece::rook ? "rook " : "",
                        routes->route.closed ? "tours" : "paths",
                        routes->k ? "of any length on" : "through all of", boards.description)};
  }
  std::string meaning = fmt::format("{} placements of {} {}s on {}",
                                    of == Kind::independent ? "non-attacking" : name(of),
                                    describe_sizes(sizes), name(boards.piece), boards.description);
  meaning[0] = static_cast<char>(std::toupper(meaning[0]));
  if (up_to_symmetry) meaning += ", up to symmetry";
  if (sizes.rule == Sizes::Rule::row) meaning += ", in rows from k = 0";
  if (sizes.rule == Sizes::Rule::row_below_side) meaning += ", in rows from k = 1 to n-1";
  return {id, offset, meaning};
}

std::uint64_t Question::terms_of(std::uint64_t n) const {
  if (sizes.rule == Sizes::Rule::row_below_side) return n - 1;
  return sizes.rule == Sizes::Rule::row ? maximum_size(boards.at(n)).to_uint64().value_or(0) + 1
                                        : 1;
}

TableQuery Question::table_from(std::uint64_t n) const {
  TableQuery query{
      .function = sizes.rule == Sizes::Rule::row ? Tabulated::count_by_size : Tabulated::count,
      .ranges = {fmt::format("n={}..", n)},
      .board = [at = boards.at](
                   const Bindings& row) { return at(row[0].second.to_uint64().value_or(0)); },
      .count = {.k = sizes.k, .of = of, .up_to_symmetry = up_to_symmetry}};
  if (routes) {
    query.function = Tabulated::count_paths;
    query.paths = *routes;
  }
  if (sizes.rule == Sizes::Rule::row_below_side) query.ranges.emplace_back("k=1..n-1");
  if (sizes.rule == Sizes::Rule::n || sizes.rule == Sizes::Rule::row_below_side) {
    query.k = [](const Bindings& row) { return Size(row.back().second); };
  }
  return query;
}

std::string Question::command(std::uint64_t last) const {
  if (routes) {
    const std::uint64_t first = offset + (counts_lone_cell ? 1 : 0);
    return fmt::format("bishops path {} --count{}{}{} --for n={}..{}", boards.arguments,
                       routes->route.closed ? " --closed" : "",
                       routes->directed ? " --directed" : "", routes->k ? " --total" : "", first,
                       std::max(first, last));
  }
  return fmt::format("bishops count {}{}{}{} --for n={}..{}{}{}", boards.arguments,
                     of == Kind::independent ? "" : " --of " + name(of), size_arguments(sizes),
                     up_to_symmetry ? " --up-to-symmetry" : "", offset, last,
                     sizes.rule == Sizes::Rule::row_below_side ? " k=1..n-1" : "",
                     is_triangle() ? " --format b-file" : "");
}

Question find_question(std::string_view id) {
  const std::string wanted = canonical_id(id);
  const std::vector<Question> all = questions();
  std::vector<std::string> ids;
  for (const Question& question : all) {
    if (question.id == wanted) return question;
    ids.push_back(question.id);
  }
  const SequenceEntry near = find_question(nearest(wanted, ids)).entry();
  throw_bad_input("{} is not in the catalogue of sequences; the nearest is {} ({})", quote(id),
                  near.id, near.meaning);
}

}  // namespace oeis

std::vector<SequenceEntry> catalogue() {
  std::vector<SequenceEntry> entries;
  for (const oeis::Question& question : oeis::questions()) entries.push_back(question.entry());
  return entries;
}

}  // namespace bishops
