#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "gridlore/tasks/task.hpp"

namespace gridlore::cli {

inline constexpr Operand task_operand{"TASK",
                                      {"a letter from A to O, or knight, fifteen or line",
                                       "буква от A до O либо knight, fifteen или line"}};

[[nodiscard]] inline Task to_task(const std::string& name) {
  if (const auto task = find_task(name)) return *task;
  fail_usage(say({"there is no task '{}'; expected {}", "задачи «{}» нет; ожидалась {}"}, name,
                 task_operand.help()));
}

}  // namespace gridlore::cli
