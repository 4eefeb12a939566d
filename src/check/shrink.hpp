#pragma once

#include <functional>

#include "gridlore/tasks/problem.hpp"

namespace gridlore::check {

using Test = std::function<bool(const Problem&)>;

/// Makes a failing problem smaller, for as long as some fair, smaller one still fails: until no
/// row, column, ship or cell can go. Returns false if `has_time` stopped it first.
bool shrink(const Task& task, Problem& problem, const Test& still_fails,
            const std::function<bool()>& has_time);

}  // namespace gridlore::check
