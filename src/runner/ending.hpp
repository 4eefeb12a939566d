#pragma once

#include <optional>

#include "check/verdict.hpp"
#include "runner/process.hpp"

namespace gridlore::runner {

struct Failure {
  check::Verdict verdict;
  Message ending;
};

/// What a judge would make of the way a program ended. Nothing if it ended well.
[[nodiscard]] std::optional<Failure> failure_of(const Outcome& outcome);

}  // namespace gridlore::runner
