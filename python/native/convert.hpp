// Values between Python and the library.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "bishops/bishops.hpp"

namespace bishops::python {

namespace nb = nanobind;
using Keywords = const nb::dict&;
using Text = const std::string&;

/// Takes whatever has `__index__`, as NumPy's and Sage's integers do.
Integer integer_from(nb::handle value);
/// A number below 2^63.
std::uint64_t word_from(nb::handle value, std::string_view what);
std::uint64_t seed_from(nb::handle seed);
/// None, "min", "max" or a number.
Size size_from(nb::handle k);
/// A sequence of coordinates, or text such as "c6".
Cell cell_from(nb::handle cell, const Board& board);
std::vector<Cell> cells_from(nb::handle cells, const Board& board);
/// From the keywords of Python's `Options`. The run is cancelled when a callback or one
/// of Python's signal handlers raises, as it does for Ctrl-C.
Options options_from(Keywords keywords);
/// From the keywords of Python's `Style`.
Style style_from(Keywords keywords, const Board& board);
/// For a run that ended before it noticed such an exception.
void raise_pending_exception();

nb::object to_python(const Integer& value);
nb::list to_python(const std::vector<Integer>& values);
/// Pairs of a numerator and a denominator.
nb::list to_python(const std::vector<Rational>& coefficients);
nb::tuple to_python(const Cell& cell, const Board& board);
nb::list to_python(const std::vector<Cell>& cells, const Board& board);
nb::list to_python(const std::vector<Diagonal>& diagonals, const Board& board);

}  // namespace bishops::python
