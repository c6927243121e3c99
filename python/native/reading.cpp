// Readers return their remarks beside their result, so that no Python code runs inside one.
#include "bindings.hpp"
#include "support/names.hpp"

namespace bishops::python {
namespace {

GridSymbols symbols_from(const std::vector<std::string>& symbols) {
  return {symbols.at(0), symbols.at(1), symbols.at(2), symbols.at(3), symbols.at(4)};
}

/// Calls `read(text, reading)` without the GIL.
template <typename Read>
auto with_remarks(const nb::bytes& bytes, Reading reading, Read read) {
  std::vector<std::string> remarks;
  reading.remark = [&](std::string_view remark) { remarks.emplace_back(remark); };
  const std::string_view text(bytes.c_str(), bytes.size());
  auto result = without_gil([&] { return read(text, reading); });
  nb::list sentences;
  // A remark may quote a file that is not UTF-8.
  for (const std::string& remark : remarks)
    sentences.append(nb::bytes(remark.data(), remark.size()).attr("decode")("utf-8", "replace"));
  return std::pair(std::move(result), sentences);
}

template <typename Result>
void bind_grid_reader(nb::module_& module, const char* name,
                      Result (*parse)(std::string_view, const GridSymbols&, Attacks,
                                      const Reading&)) {
  module.def(
      name,
      [parse](const nb::bytes& bytes, const std::vector<std::string>& symbols, Text attacks,
              nb::handle header, Text piece) {
        const GridSymbols given = symbols_from(symbols);
        const auto rule =
            parse_name<Attacks>("attacks", attacks, std::vector<std::string>{"refused", "allowed"});
        Reading settled{.piece = parse_piece(piece)};
        if (!header.is_none()) settled.header = static_cast<bool>(nb::bool_(header));
        const auto [result, remarks] =
            with_remarks(bytes, settled, [&](std::string_view text, const Reading& reading) {
              return parse(text, given, rule, reading);
            });
        return nb::make_tuple(result, remarks);
      },
      nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
}

}  // namespace

void bind_reading(nb::module_& module) {
  bind_grid_reader<Board>(module, "parse_grid", parse_grid);
  bind_grid_reader<std::vector<Board>>(module, "parse_grids", parse_grids);
  module.def("parse_cells", [](Text text, const Board& board, bool zero_based) {
    return to_python(parse_cells(text, board, {.zero_based = zero_based}), board);
  });
  module.def("parse_own_answer", [](const nb::bytes& bytes, const Board& board, Text claim,
                                    const std::vector<std::string>& symbols, bool zero_based) {
    const auto [cells, remarks] = with_remarks(
        bytes, {.zero_based = zero_based}, [&](std::string_view text, const Reading& reading) {
          return parse_own_answer(text, board, parse_claim(claim), symbols_from(symbols), reading);
        });
    return nb::make_tuple(cells ? nb::object(to_python(*cells, board)) : nb::none(), remarks);
  });
  module.def("parse_cell_list", [](const nb::bytes& bytes, const Board& board, bool zero_based) {
    const auto [cells, remarks] = with_remarks(bytes, {.zero_based = zero_based},
                                               [&](std::string_view text, const Reading& reading) {
                                                 return parse_cell_list(text, board, reading);
                                               });
    return nb::make_tuple(to_python(cells, board), remarks);
  });
}

}  // namespace bishops::python
