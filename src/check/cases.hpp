#pragma once

#include <string>
#include <vector>

#include "gridlore/tasks/problem.hpp"

namespace gridlore::check {

/// The input exactly as the statement has it, ending in a line feed.
[[nodiscard]] std::string input_text(const Problem& problem);

/// The size of a problem's board; for knights, a column of them.
[[nodiscard]] Size size_of(const Problem& problem);

/// Whether no side of its board is longer. Knights and the fifteen puzzle have no such limit.
[[nodiscard]] bool is_within(const Problem& problem, Index max_size);

[[nodiscard]] std::string expected_output(const Task& task, const Problem& problem);

/// Whether a solution must handle it: the board is legal unless legality is the question, a
/// knight's list has 1 to 64 squares, and a line's answer is the same under every tie rule.
[[nodiscard]] bool is_fair(const Task& task, const Problem& problem);

/// The one or two cases that the statement shows.
[[nodiscard]] std::vector<Problem> examples(const Task& task);

}  // namespace gridlore::check
