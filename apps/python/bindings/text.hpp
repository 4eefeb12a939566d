#pragma once

#include <nanobind/nanobind.h>

#include <string_view>

namespace gridlore::python {

/// The core's text, which may quote a file's name or bytes that are not UTF-8.
[[nodiscard]] inline nanobind::str text_of(std::string_view text) {
  auto decoded = nanobind::steal<nanobind::str>(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "backslashreplace"));
  if (!decoded.is_valid()) throw nanobind::python_error();
  return decoded;
}

}  // namespace gridlore::python
