#pragma once

#include <optional>

#include "cli/mark/class_folder.hpp"

namespace gridlore::cli {

/// Tells each source's pupil and task from its path. A path that leaves a doubt is not placed.
/// With `only_task`, a path need not name a task, and must not name another.
[[nodiscard]] ClassFolder place_sources(const Listing& listing, std::optional<Task> only_task);

}  // namespace gridlore::cli
