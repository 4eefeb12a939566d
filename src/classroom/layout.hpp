#pragma once

#include "classroom/class_folder.hpp"

namespace gridlore::classroom {

/// Tells each source's pupil and task from its path. A path that leaves a doubt is not placed.
/// Unless `only_task` is null, a path need not name a task, and must not name another.
[[nodiscard]] ClassFolder place_sources(const Listing& listing, Task only_task);

}  // namespace gridlore::classroom
