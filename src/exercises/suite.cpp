#include "exercises/suite.hpp"

#include <algorithm>

namespace gridlore::exercises {

TestCase test_of(const Exercise& exercise, const Case& problem) {
  return {problem, exercise.input_of(problem), expected_output(exercise, problem)};
}

SuiteBuilder::SuiteBuilder(const Exercise& exercise, const SuiteOptions& options, Monitor monitor)
    : exercise_(&exercise), monitor_(std::move(monitor)), random_(options.seed), suite_{options} {
  for (const std::string& example : exercise.examples()) add(parse_case(exercise, example));
  examples_ = std::ssize(suite_.tests);
}

Size SuiteBuilder::random_size(Index most) {
  most = std::min(most, max_size());
  return {random_.between(1, most), random_.between(1, most)};
}

void SuiteBuilder::add(const Case& problem) {
  monitor_.report({Work::making_tests, suite_.tests.size()});
  if (!exercise_->is_fair(problem, max_size())) return;
  if (!inputs_.insert(exercise_->input_of(problem)).second) return;
  suite_.tests.push_back(test_of(*exercise_, problem));
  yes_lead_ += suite_.tests.back().expected == yes_or_no(true) ? 1 : -1;
}

void SuiteBuilder::balance(const std::function<Case()>& make) {
  constexpr int most_tries = 5000;  // A tiny size limit may leave too few cases of one kind.
  for (int tries = 0; tries < most_tries && yes_lead_ != 0; ++tries) {
    const Case problem = make();
    if (expected_output(*exercise_, problem) == yes_or_no(yes_lead_ < 0)) add(problem);
  }
}

Suite SuiteBuilder::finish() && {
  std::ranges::sort(suite_.tests.begin() + examples_, suite_.tests.end(), {},
                    [](const TestCase& test) {
                      return std::pair(test.input.size(), std::string_view(test.input));
                    });
  return std::move(suite_);
}

Suite make_suite(const Exercise& exercise, const SuiteOptions& options, const Monitor& monitor) {
  SuiteBuilder suite(exercise, options, monitor);
  exercise.add_tests(suite);
  return std::move(suite).finish();
}

}  // namespace gridlore::exercises
