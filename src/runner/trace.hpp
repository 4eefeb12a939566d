#pragma once

#include <optional>
#include <string_view>

#include "gridlore/base/error.hpp"
#include "gridlore/base/numbers.hpp"

namespace gridlore::runner {

/// What a runtime or a sanitizer wrote to stderr as it stopped a program.
struct Trace {
  Message cause;   ///< In plain words: "it divided by zero".
  Count line = 0;  ///< The innermost of the program's own, or 0 if it names none.
};

[[nodiscard]] std::optional<Trace> read_trace(std::string_view errors);

}  // namespace gridlore::runner
