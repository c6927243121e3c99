#include "convert.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <memory>

#include "gil.hpp"
#include "support/errors.hpp"

namespace bishops::python {
namespace {

/// The library copies and drops its options without the GIL, so the copies share one reference.
auto callback_from(nb::handle function, const std::string& name) {
  if (PyCallable_Check(function.ptr()) == 0)
    throw nb::type_error((name + " must be callable").c_str());
  const std::shared_ptr<PyObject> shared(function.inc_ref().ptr(), [](PyObject* object) {
    const GilRetaken held;
    Py_DECREF(object);
  });
  return [shared](std::string_view text, std::same_as<double> auto... number) {
    with_gil([&] {
      if (PyErr_Occurred() != nullptr) return;
      // An exception stays set, and so cancels the run.
      Py_XDECREF(PyObject_CallFunction(shared.get(), sizeof...(number) == 0 ? "s" : "sd",
                                       std::string(text).c_str(), number...));
    });
  };
}

}  // namespace

Integer integer_from(nb::handle value) {
  const nb::object whole = nb::steal(PyNumber_Index(value.ptr()));
  if (!whole.is_valid()) throw nb::python_error();
  if (whole < nb::int_(0)) throw_bad_input("the number is negative; use a whole number, 0 or more");
  const auto count = (nb::cast<std::size_t>(whole.attr("bit_length")()) + 63) / 64;
  const auto bytes = nb::cast<nb::bytes>(whole.attr("to_bytes")(8 * count, "little"));
  const auto* digits = static_cast<const unsigned char*>(bytes.data());
  std::vector<std::uint64_t> words(count);
  for (std::size_t byte = 0; byte < 8 * count; ++byte) {
    words[byte / 8] |= std::uint64_t{digits[byte]} << 8 * (byte % 8);
  }
  return Integer::from_words(std::move(words));
}

std::uint64_t word_from(nb::handle value, std::string_view what) {
  const Integer number = with_context(what, [&] { return integer_from(value); });
  if (number > std::numeric_limits<std::int64_t>::max()) {
    throw_bad_input("{} is {}; it must be below 2^63", what, describe_number(number));
  }
  return number.to_uint64().value_or(0);
}

Size size_from(nb::handle k) {
  if (k.is_none()) return {};
  if (!nb::isinstance<nb::str>(k)) return with_context("k", [&] { return integer_from(k); });
  const auto word = nb::cast<std::string>(k);
  if (word != "min" && word != "max")
    throw_bad_input("k is {}, but must be a number, 'min' or 'max'", quote(word));
  return word == "min" ? Size::min() : Size::max();
}

Cell cell_from(nb::handle cell, const Board& board) {
  if (nb::isinstance<nb::str>(cell)) {
    const std::vector<Cell> cells = parse_cells(nb::cast<std::string>(cell), board);
    if (cells.size() != 1) throw_bad_input("expected one cell, not {}", cells.size());
    return cells[0];
  }
  if (nb::len(cell) != static_cast<std::size_t>(board.dimension())) {
    throw_bad_input("a cell of {} has {} coordinates, not {}", board.name(), board.dimension(),
                    nb::len(cell));
  }
  Cell result;
  for (int axis = 0; axis < board.dimension(); ++axis)
    result[axis] = word_from(nb::object(cell[axis]), "a coordinate");
  return result;
}

std::vector<Cell> cells_from(nb::handle cells, const Board& board) {
  if (nb::isinstance<nb::str>(cells)) return parse_cells(nb::cast<std::string>(cells), board);
  std::vector<Cell> result;
  for (const nb::handle cell : cells) result.push_back(cell_from(cell, board));
  return result;
}

Options options_from(Keywords keywords) {
  constexpr std::array known{"threads",      "time_limit", "work_limit",
                             "memory_limit", "progress",   "remark"};
  Options options;
  for (const auto [key, value] : keywords) {
    const auto name = nb::cast<std::string>(key);
    if (std::ranges::find(known, name) == known.end()) {
      throw nb::type_error(fmt::format("unexpected keyword argument {}", quote(name)).c_str());
    }
    if (value.is_none()) continue;
    if (name == "threads") {
      options.threads =
          std::min<std::uint64_t>(word_from(value, name), std::numeric_limits<unsigned>::max());
    }
    if (name == "time_limit") options.time_limit = static_cast<double>(nb::float_(value));
    if (name == "work_limit") options.work_limit = static_cast<double>(nb::float_(value));
    if (name == "memory_limit") options.memory_limit = word_from(value, name);
    if (name == "progress") options.progress = callback_from(value, name);
    if (name == "remark") options.remark = callback_from(value, name);
  }
  // The handler's exception stays set on this thread, and is raised when the call unwinds.
  options.cancelled = [] {
    return with_gil([] { return PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0; });
  };
  return options;
}

void raise_pending_exception() {
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
}

nb::object to_python(const Integer& value) {
  if (const auto word = value.to_uint64()) return nb::int_(*word);
  std::vector<unsigned char> bytes(8 * value.words().size());
  for (std::size_t byte = 0; byte < bytes.size(); ++byte)
    bytes[byte] = value.words()[byte / 8] >> 8 * (byte % 8);
  return nb::int_(0).attr("from_bytes")(nb::bytes(bytes.data(), bytes.size()), "little");
}

nb::list to_python(const std::vector<Integer>& values) {
  nb::list list;
  for (const Integer& value : values) list.append(to_python(value));
  return list;
}

nb::list to_python(const std::vector<Rational>& coefficients) {
  nb::list list;
  for (const auto& [negative, numerator, denominator] : coefficients) {
    list.append(nb::make_tuple(negative ? -to_python(numerator) : to_python(numerator),
                               to_python(denominator)));
  }
  return list;
}

nb::tuple to_python(const Cell& cell, const Board& board) {
  if (board.dimension() == 2) return nb::make_tuple(cell.x, cell.y);
  return nb::make_tuple(cell.x, cell.y, cell.z);
}

nb::list to_python(const std::vector<Cell>& cells, const Board& board) {
  nb::list list;
  for (const Cell& cell : cells) list.append(to_python(cell, board));
  return list;
}

nb::list to_python(const std::vector<Diagonal>& diagonals, const Board& board) {
  nb::list list;
  for (const auto& [cell, slope] : diagonals)
    list.append(nb::make_tuple(to_python(cell, board), slope == Slope::down ? "down" : "up"));
  return list;
}

std::uint64_t seed_from(nb::handle seed) {
  const std::optional<std::uint64_t> number = integer_from(seed).to_uint64();
  if (!number) throw_bad_input("the seed must be below 2^64");
  return *number;
}

Style style_from(Keywords keywords, const Board& board) {
  Style style;
  const std::map<std::string, bool*> flags{{"diagonals", &style.diagonals},
                                           {"certificate", &style.certificate},
                                           {"cover", &style.cover},
                                           {"legend", &style.legend},
                                           {"grayscale", &style.grayscale}};
  for (const auto [name, value] : keywords) {
    const auto key = nb::cast<std::string>(name);
    if (flags.contains(key)) {
      *flags.at(key) = static_cast<bool>(nb::bool_(value));
    } else if (key == "title" || key == "caption") {
      if (!nb::try_cast(value, key == "title" ? style.title : style.caption))
        throw nb::type_error("a title or a caption must be text");
    } else if (key == "highlight") {
      style.highlight = cells_from(value, board);
    } else if (key == "coordinates") {
      style.coordinates = parse_coordinates(nb::str(value).c_str());
    } else if (key == "figure_width") {
      if (!nb::try_cast(value, style.figure_width))
        throw nb::type_error("figure_width must be a number of millimetres");
    } else if (key == "move") {
      style.each_move = value.equal(nb::str("all"));
      style.move = style.each_move ? 0 : word_from(value, "move");
    } else {
      throw nb::type_error(("unexpected keyword " + quote(key)).c_str());
    }
  }
  return style;
}

}  // namespace bishops::python
