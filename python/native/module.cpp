#include <array>

#include "bindings.hpp"

namespace bishops::python {
namespace {

void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
  if (!thrown) sleep_forever();  // the interpreter is ending this thread: see gil.hpp
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    if (PyErr_Occurred() != nullptr) return;  // a signal handler's, which cancelled the run
    constexpr std::array by_cause{"BadInputError", "SizeLimitError", "TimeLimitError", "Error",
                                  "FailedCheckError"};
    const nb::object type = nb::module_::import_("bishops._errors")
                                .attr(by_cause.at(static_cast<std::size_t>(error.cause())));
    PyErr_Format(type.ptr(), "%s", error.what());
  }
}

}  // namespace
}  // namespace bishops::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares the parameter
NB_MODULE(_native, module) {
  using namespace bishops::python;
  nb::set_leak_warnings(false);  // Jupyter and Dask keep objects past the interpreter's end
  nb::register_exception_translator(translate_error);
  module.def("version", bishops::version);
  bind_boards(module);
  bind_reading(module);
  bind_answers(module);
  bind_counts(module);
  bind_path_counts(module);
  bind_moves(module);
  bind_puzzles(module);
  bind_spreading(module);
  bind_families(module);
}
