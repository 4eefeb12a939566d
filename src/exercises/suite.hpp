#pragma once

#include <functional>
#include <unordered_set>

#include "base/random.hpp"
#include "exercises/exercise.hpp"
#include "gridlore/base/monitor.hpp"

namespace gridlore::exercises {

struct SuiteOptions {
  std::uint64_t seed = 1;
  Index max_size = Limits{}.max_size;
};

struct TestCase {
  Case problem;
  std::string input;
  std::string expected;
};

[[nodiscard]] TestCase test_of(const Exercise& exercise, const Case& problem);

struct Suite {
  SuiteOptions options;
  std::vector<TestCase> tests;
};

/// Fair cases, no two alike, the same on every machine: the examples, then from small to big.
[[nodiscard]] Suite make_suite(const Exercise& exercise, const SuiteOptions& options = {},
                               const Monitor& monitor = {});

/// Collects cases, and drops those that are unfair or there already.
class SuiteBuilder {
 public:
  SuiteBuilder(const Exercise& exercise, const SuiteOptions& options, Monitor monitor);

  [[nodiscard]] Index max_size() const { return suite_.options.max_size; }
  [[nodiscard]] Random& random() { return random_; }

  /// With sides of up to `most`, and never past the suite's limit.
  [[nodiscard]] Size random_size(Index most);

  void add(const Case& problem);

  /// Adds those of make()'s cases whose answer is the rarer of YES and NO, until the two are even.
  void balance(const std::function<Case()>& make);

  [[nodiscard]] Suite finish() &&;

 private:
  const Exercise* exercise_;
  Monitor monitor_;
  Random random_;
  Suite suite_;
  std::unordered_set<std::string> inputs_;
  std::ptrdiff_t examples_ = 0;
  int yes_lead_ = 0;
};

}  // namespace gridlore::exercises
