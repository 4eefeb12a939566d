#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "check/mistakes.hpp"
#include "check/suite.hpp"

namespace gridlore::check {

struct CheckOptions {
  SuiteOptions suite;
  std::chrono::duration<double> shrink_budget{10};
  unsigned threads = 1;
  std::function<void(const Message& status)> on_progress;
};

struct Counterexample {
  Problem problem;
  std::string input;
  std::string expected;
  Run run;
  bool is_minimal = false;       ///< False if shrinking ran out of time.
  std::optional<Mistake> cause;  ///< Only if the program behaved as it does on every input tried.
};

struct Report {
  Verdict verdict = Verdict::accepted;
  std::size_t passed = 0;  ///< Tests before the first failure, or all of them.
  std::size_t tests = 0;
  std::optional<Counterexample> counterexample;  ///< None if accepted, or for a compile error.
  std::string compiler_output;                   ///< For a compile error.
};

/// Runs the suite up to the first failure, shrinks that, and looks for its cause.
[[nodiscard]] Report check_program(const Task& task, const Runner& runner,
                                   const CheckOptions& options = {});

}  // namespace gridlore::check
