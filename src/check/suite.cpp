#include "check/suite.hpp"

#include <algorithm>
#include <map>

#include "check/cases.hpp"
#include "check/generators.hpp"

namespace gridlore::check {

Size SuiteBuilder::random_size(Index most) {
  most = std::min(most, max_size());
  return {random_.between(1, most), random_.between(1, most)};
}

void SuiteBuilder::add(Problem problem) {
  if (!is_within(problem, max_size())) return;
  if (!is_fair(task_, problem) || !inputs_.insert(input_text(problem)).second) return;
  yes_lead_ += expected_output(task_, problem) == "YES\n" ? 1 : -1;
  problems_.push_back(std::move(problem));
}

void SuiteBuilder::balance(const std::function<Problem()>& make) {
  constexpr int most_tries = 5000;  // A tiny size limit may leave too few cases of one kind.
  for (int tries = 0; tries < most_tries && yes_lead_ != 0; ++tries) {
    Problem problem = make();
    if ((expected_output(task_, problem) == "YES\n") == (yes_lead_ < 0)) add(std::move(problem));
  }
}

std::vector<Problem> SuiteBuilder::finish(std::size_t examples) && {
  std::multimap<Count, Problem> by_size;
  for (std::size_t index = 0; index < problems_.size(); ++index) {
    by_size.emplace(index < examples ? 0 : size_of(problems_[index]).area(),
                    std::move(problems_[index]));
  }
  problems_.clear();
  for (auto& entry : by_size) problems_.push_back(std::move(entry.second));
  return std::move(problems_);
}

std::vector<Problem> make_suite(const Task& task, const SuiteOptions& options) {
  SuiteBuilder suite(task, options);
  for (Problem& example : examples(task)) suite.add(std::move(example));
  const std::size_t example_count = suite.size();
  switch (task.question) {
    case Question::knight: add_knight_cases(suite); break;
    case Question::fifteen: add_fifteen_cases(suite); break;
    case Question::line: add_line_cases(suite); break;
    default: add_ship_cases(suite);
  }
  return std::move(suite).finish(example_count);
}

}  // namespace gridlore::check
