#include "bindings/source.hpp"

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

}  // namespace gridlore::python
