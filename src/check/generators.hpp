#pragma once

#include <functional>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/random.hpp"
#include "check/suite.hpp"

namespace gridlore::check {

/// Collects cases, and drops those that are unfair, too big, or there already.
class SuiteBuilder {
 public:
  SuiteBuilder(const Task& task, const SuiteOptions& options)
      : task_(task), options_(options), random_(options.seed) {}

  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] Index max_size() const { return options_.max_size; }
  [[nodiscard]] Random& random() { return random_; }

  /// With sides of up to `most`, and never past the suite's limit.
  [[nodiscard]] Size random_size(Index most);

  void add(Problem problem);

  /// Adds those of make()'s cases whose answer is the rarer of YES and NO, until the two are even.
  void balance(const std::function<Problem()>& make);

  /// The first `examples` stay first, and the rest go from small to big.
  [[nodiscard]] std::vector<Problem> finish(std::size_t examples) &&;

  [[nodiscard]] std::size_t size() const { return problems_.size(); }

 private:
  Task task_;
  SuiteOptions options_;
  Random random_;
  std::vector<Problem> problems_;
  std::unordered_set<std::string> inputs_;
  int yes_lead_ = 0;
};

void add_ship_cases(SuiteBuilder& suite);
void add_knight_cases(SuiteBuilder& suite);
void add_fifteen_cases(SuiteBuilder& suite);
void add_line_cases(SuiteBuilder& suite);

}  // namespace gridlore::check
