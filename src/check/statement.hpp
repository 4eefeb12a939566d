#pragma once

#include <string>
#include <vector>

#include "gridlore/base/error.hpp"
#include "gridlore/tasks/problem.hpp"

namespace gridlore::check {

struct Example {
  std::string input;
  std::string output;
};

/// An exercise as a pupil is given it. Each line of its text is a paragraph.
struct Statement {
  Message title;
  Message story;
  Message input;
  Message output;
  std::vector<Example> examples;  ///< At least one, and all within the limits.
};

[[nodiscard]] Message title_of(const Task& task);

/// For boards of up to `max_size` rows and columns.
[[nodiscard]] Statement statement_of(const Task& task, Index max_size);

}  // namespace gridlore::check
