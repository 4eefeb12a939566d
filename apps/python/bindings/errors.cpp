#include <exception>
#include <string>

#include "bindings/subjects.hpp"
#include "bindings/text.hpp"
#include "grid/checks.hpp"

namespace gridlore::python {
namespace {

void raise_in_python(const std::exception_ptr& thrown, void* own_class) {
  try {
    std::rethrow_exception(thrown);
  } catch (const NotANumber& error) {
    const std::string advice =
        "; say which cells are filled with a comparison, such as `array > 0.5`, or make NaN free "
        "with numpy.nan_to_num(array)";
    PyErr_SetObject(static_cast<PyObject*>(own_class), text_of(error.what() + advice).ptr());
  } catch (const Error& error) {
    auto* type = static_cast<PyObject*>(own_class);
    if (error.code() == ErrorCode::memory_limit) type = PyExc_MemoryError;
    if (error.code() == ErrorCode::system) type = PyExc_OSError;
    PyErr_SetObject(type, text_of(error.what()).ptr());
  }
}

}  // namespace

void bind_errors(nb::module_& module) {
  // This reference is the translator's, for as long as the process runs.
  PyObject* const own_class = PyErr_NewExceptionWithDoc(
      "gridlore.Error", "The input is wrong, or is past a limit. The message says where and why.",
      PyExc_ValueError, nullptr);
  if (own_class == nullptr) throw nb::python_error();
  module.attr("Error") = nb::handle(own_class);
  nb::register_exception_translator(raise_in_python, own_class);
}

}  // namespace gridlore::python
