#include "bindings/source.hpp"

#include "base/format.hpp"

namespace gridlore::python {

Source::Source(nb::handle source) : has_values_(nb::isinstance<nb::tuple>(source)) {
  if (has_values_) {
    const auto pair = nb::borrow<nb::tuple>(source);
    if (pair.size() != 2) throw nb::type_error("expected values and their background");
    source = pair[0];
    if (!pair[1].is_none()) background_ = nb::cast<ValueBits>(pair[1]);
  }
  if (PyObject_CheckBuffer(source.ptr()) != 0) {
    array_.emplace(source);
  } else if (PyIter_Check(source.ptr()) != 0) {
    bands_ = source;
  } else {
    file_ = &nb::cast<const File&>(source);
  }
}

Error Source::with_advice(const Error& error) {
  if (error.code() != ErrorCode::doubtful_header) return error;
  return {error.code(),
          verbatim(error.cause().english +
                   " (if the file has only cells, with no size or labels, pass no_header=True)"),
          error.place()};
}

}  // namespace gridlore::python
