#pragma once

#include <string>

#include "exercises/boards/black_box.hpp"

namespace gridlore::exercises {

/// JudgePrograms::validator, for the inputs that to_input() writes.
[[nodiscard]] std::string board_validator(const BoardRules& rules, Index max_size);

}  // namespace gridlore::exercises
