#pragma once

#include <functional>

#include "support/boards.hpp"

namespace gridlore::test {

/// Whether `call` throws an Error with that code.
[[nodiscard]] inline bool is_refused(const std::function<void()>& call,
                                     ErrorCode code = ErrorCode::bad_argument) {
  const std::optional<Error> error = error_from(call);
  return error && error->code() == code;
}

}  // namespace gridlore::test
