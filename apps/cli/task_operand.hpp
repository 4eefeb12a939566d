#pragma once

#include <string>

#include "cli/context.hpp"
#include "exercises/list.hpp"

namespace gridlore::cli {

using exercises::Exercise;

inline constexpr Operand task_operand{
    "TASK",
    {"a letter from A to O, or knight, fifteen or line, or the folder of your own task",
     "буква от A до O, knight, fifteen, line либо папка вашей задачи"}};

// These declare a teacher's files to the context. Their solution is compiled only when its first
// answer is needed.

/// A built-in task by its name, or else a teacher's by its folder.
[[nodiscard]] std::shared_ptr<const Exercise> open_task(const std::string& name, Context& context);

/// The teacher's tasks in a folder of task folders, by name: at least one.
[[nodiscard]] exercises::ExerciseList open_tasks_in(const std::string& folder, Context& context);

}  // namespace gridlore::cli
