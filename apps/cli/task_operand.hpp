#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "exercises/list.hpp"

namespace gridlore::cli {

using exercises::Exercise;

inline constexpr Operand task_operand{"TASK",
                                      {"a letter from A to O, or knight, fifteen or line",
                                       "буква от A до O либо knight, fifteen или line"}};

[[nodiscard]] inline const Exercise& to_exercise(const std::string& name) {
  if (const Exercise* const exercise = exercises::find_exercise(name)) return *exercise;
  fail_usage(say({"there is no task '{}'; expected {}", "задачи «{}» нет; ожидалась {}"}, name,
                 task_operand.help()));
}

}  // namespace gridlore::cli
