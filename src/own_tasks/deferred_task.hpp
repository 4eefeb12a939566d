#pragma once

#include <memory>
#include <variant>

#include "own_tasks/review.hpp"

// A teacher's task, for a caller that cannot wait for its solution to run. Work that needs a run
// ends with Unanswered, and is repeated once that run has been supplied.

namespace gridlore::own_tasks {

/// The runs that were supplied so far, by input.
using Runs = std::unordered_map<std::string, exercises::Run>;

/// No Error, so that nothing takes it for a failure.
struct Unanswered : std::exception {
  explicit Unanswered(std::vector<std::string> wanted) : inputs(std::move(wanted)) {}

  /// In the order in which they are needed. None after the first failure need be supplied.
  std::vector<std::string> inputs;
};

/// Whatever needs an answer may throw Unanswered. It is for one thread.
class DeferredTask final : public OwnTask {
 public:
  explicit DeferredTask(TaskFiles files)
      : DeferredTask(std::move(files), std::make_shared<Runs>()) {}

  void supply(std::string input, exercises::Run run) {
    runs_->emplace(std::move(input), std::move(run));
  }

  void add_tests(exercises::SuiteBuilder& suite) const override;

  /// As own_tasks::review(), with the runs of a second start. Instead of a review it may give the
  /// inputs that `again` lacks.
  [[nodiscard]] std::variant<Review, Unanswered> review(const Runs& again,
                                                        const check::SuiteOptions& options) const;

 private:
  DeferredTask(TaskFiles files, std::shared_ptr<Runs> runs);

  std::shared_ptr<Runs> runs_;
};

}  // namespace gridlore::own_tasks
