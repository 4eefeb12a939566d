#pragma once

#include <optional>

#include "exercises/verdict.hpp"
#include "programs/outcome.hpp"

namespace gridlore::programs {

struct Failure {
  exercises::Verdict verdict;
  Message ending;
  std::optional<exercises::Crash> crash;
};

/// What a judge would make of the way a program ended. Nothing if it ended well.
[[nodiscard]] std::optional<Failure> failure_of(const Outcome& outcome);

/// The same for a solution, with what may be forgiven forgiven. Its output is its answer.
[[nodiscard]] exercises::Run run_from(Outcome outcome);

}  // namespace gridlore::programs
