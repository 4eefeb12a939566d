#include "gridlore/tasks/task.hpp"

#include <array>

#include "base/notation.hpp"

namespace gridlore {
namespace {

// clang-format off
constexpr auto tasks = std::to_array<Task>({
    {"A", Question::count,   Shape::line},
    {"B", Question::largest, Shape::line},
    {"C", Question::legal,   Shape::line},
    {"D", Question::shot,    Shape::line},
    {"E", Question::room,    Shape::line},
    {"F", Question::count,   Shape::rectangle},
    {"G", Question::largest, Shape::rectangle},
    {"H", Question::shot,    Shape::rectangle, /*prints_size=*/true},
    {"I", Question::legal,   Shape::rectangle},
    {"J", Question::room,    Shape::rectangle},
    {"K", Question::shot,    Shape::any},
    {"L", Question::count,   Shape::any},
    {"M", Question::largest, Shape::any},
    {"N", Question::legal,   Shape::any},
    {"O", Question::room,    Shape::any},
    {"knight",  Question::knight},
    {"fifteen", Question::fifteen},
    {"line",    Question::line},
});
// clang-format on

}  // namespace

std::span<const Task> all_tasks() {
  return tasks;
}

std::optional<Task> find_task(std::string_view name) {
  for (const Task& task : tasks) {
    if (to_latin_lowercase(task.name) == to_latin_lowercase(name)) return task;
  }
  return std::nullopt;
}

}  // namespace gridlore
