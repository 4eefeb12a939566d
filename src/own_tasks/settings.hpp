#pragma once

#include "exercises/boards/black_box.hpp"
#include "exercises/exercise.hpp"

namespace gridlore::own_tasks {

/// The most that the key `cells` may be.
inline constexpr Index most_cells = 100;

/// A file of a task's folder.
struct TextFile {
  std::string path;  ///< What errors call it.
  std::string text;  ///< In UTF-8.
};

/// What task.toml says.
struct Settings {
  Message title;
  exercises::BoardRules rules{};
  exercises::Limits limits;
};

/// Reads format 1. Throws ErrorCode::bad_input, with the line, for anything that it lacks.
[[nodiscard]] Settings parse_settings(const TextFile& file);

}  // namespace gridlore::own_tasks
