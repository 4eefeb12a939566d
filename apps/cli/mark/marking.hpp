#pragma once

#include <functional>
#include <span>
#include <vector>

#include "cli/mark/marks.hpp"
#include "runner/solution.hpp"

namespace gridlore::cli {

struct MarkingOptions {
  std::filesystem::path folder;
  check::SuiteOptions suite;
  std::function<runner::Settings(const Task&)> settings_for;
  unsigned threads = 1;
  /// Called often, and from every thread.
  std::function<void(std::size_t marked)> on_progress;
};

/// A mark for each submission, in their order. Only an interrupt stops it.
[[nodiscard]] std::vector<Mark> mark_all(std::span<const Submission> submissions,
                                         const MarkingOptions& options);

}  // namespace gridlore::cli
