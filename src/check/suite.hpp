#pragma once

#include <cstdint>
#include <vector>

#include "gridlore/tasks/problem.hpp"

namespace gridlore::check {

struct SuiteOptions {
  std::uint64_t seed = 1;
  Index max_size = 100;  ///< For rows and for columns.
};

/// A few hundred fair cases, no two alike, the same on every machine: the examples, then tiny
/// boards, then awkward ones, and the biggest last.
[[nodiscard]] std::vector<Problem> make_suite(const Task& task, const SuiteOptions& options = {});

}  // namespace gridlore::check
