#pragma once

#include <optional>

#include "exercises/verdict.hpp"
#include "runner/process.hpp"

namespace gridlore::runner {

struct Failure {
  exercises::Verdict verdict;
  Message ending;
  std::optional<exercises::Crash> crash;
};

/// What a judge would make of the way a program ended. Nothing if it ended well.
[[nodiscard]] std::optional<Failure> failure_of(const Outcome& outcome);

}  // namespace gridlore::runner
