#pragma once

#include <string>

#include "gridlore/tasks/task.hpp"

// A judge has no gridlore, so a package carries programs of its own. They need Python 3.9 and its
// standard library. Each is put together from the definitions that its task needs.

namespace gridlore::check {

/// Reads a test on stdin, and exits with 42 if it is exactly as the statement says, or with 43.
[[nodiscard]] std::string python_validator(const Task& task, Index max_size);

[[nodiscard]] std::string python_solution(const Task& task);

// What the two share.

/// `Cell`, and `pieces(cells)`: the side-connected parts of a set of cells.
[[nodiscard]] std::string python_pieces();

/// `around(cells)`: those cells, and all that touch them.
[[nodiscard]] std::string python_around();

/// `is_legal(filled)`, with all that it needs.
[[nodiscard]] std::string python_legality(Shape ships);

/// `Cell`, and `line_cells(start, end)`, whose ties go toward the end.
[[nodiscard]] std::string python_line_cells();

}  // namespace gridlore::check
