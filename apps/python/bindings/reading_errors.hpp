#pragma once

#include "gridlore/base/error.hpp"

namespace gridlore::python {

/// An error from reading a file, with the keywords of read() in place of the command's flags.
[[nodiscard]] Error with_keywords(const Error& error);

}  // namespace gridlore::python
