#pragma once

#include <nanobind/nanobind.h>

// Each adds one subject's functions to gridlore._core, and is defined in the file of that name.

namespace gridlore::python {

namespace nb = nanobind;

void bind_errors(nb::module_& module);
void bind_file(nb::module_& module);
void bind_labels(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_masks(nb::module_& module);
void bind_free_space(nb::module_& module);
void bind_compat(nb::module_& module);

}  // namespace gridlore::python
