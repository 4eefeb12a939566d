#include "check/checker.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "base/format.hpp"
#include "base/parallel.hpp"
#include "check/cases.hpp"
#include "check/generators.hpp"
#include "check/shrink.hpp"

namespace gridlore::check {
namespace {

using Clock = std::chrono::steady_clock;

struct Trial {
  Problem problem;
  Run run;
  Verdict verdict;
};

/// Runs each input once, and remembers what came of it.
class Trials {
 public:
  Trials(const Task& task, const Runner& runner) : task_(task), runner_(&runner) {}

  const Trial& of(const Problem& problem) {
    std::string input = input_text(problem);
    if (const auto known = trials_.find(input); known != trials_.end()) return known->second;
    return trials_.emplace(input, attempt(problem)).first->second;
  }

  /// Safe on several threads, since it remembers nothing.
  [[nodiscard]] Trial attempt(const Problem& problem) const {
    Run run = (*runner_)(input_text(problem));
    const Verdict verdict = judge(task_, expected_output(task_, problem), run);
    // Nothing reads that much again, and hundreds of runs may each bring megabytes.
    constexpr std::size_t always_kept = 4096;
    const std::size_t most = always_kept + 4 * size_of(problem).area();
    if (run.output.size() > most) run.output = run.output.substr(0, most);
    return {problem, std::move(run), verdict};
  }

  void remember(Trial trial) { trials_.emplace(input_text(trial.problem), std::move(trial)); }

  [[nodiscard]] bool all_explained_by(const Mistake& mistake) const {
    return std::ranges::all_of(trials_, [&](const auto& entry) {
      return explains(task_, mistake, entry.second.problem, entry.second.run);
    });
  }

 private:
  Task task_;
  const Runner* runner_;
  std::map<std::string, Trial> trials_;
};

void tell(const CheckOptions& options, const Message& status) {
  if (options.on_progress) options.on_progress(status);
}

/// The index of the first test that fails, or the suite's size. Runs past it are forgotten, so
/// that nothing depends on the number of threads.
std::size_t run_suite(const std::vector<Problem>& suite, Trials& trials,
                      const CheckOptions& options) {
  std::vector<std::optional<Trial>> done(suite.size());
  std::atomic<bool> has_failed = false;
  for_each_index(suite.size(), options.threads, [&](std::size_t index) {
    if (has_failed) return;
    tell(options, say({"Test {} of {}", "Тест {} из {}"}, index + 1, suite.size()));
    if (done[index].emplace(trials.attempt(suite[index])).verdict != Verdict::accepted) {
      has_failed = true;
    }
  });
  for (std::size_t index = 0; index < suite.size(); ++index) {
    if (done[index]) trials.remember(std::move(*done[index]));
    if (trials.of(suite[index]).verdict != Verdict::accepted) return index;
  }
  return suite.size();
}

/// Tests that tell the suspects apart, some that the first one fails, and a spread of the rest.
std::vector<Problem> probes_for(const Task& task, const std::vector<Problem>& suite,
                                const std::vector<Mistake>& suspects) {
  constexpr std::size_t spacing = 16;
  int failing_left = 20;
  std::vector<int> telling_left(suspects.size(), 2);
  std::vector<Problem> probes;
  // Backward, since bigger boards tell more.
  for (std::size_t index = suite.size(); index-- > 0;) {
    const Run foretold = suspects.front().run(suite[index]);
    const bool fails = failing_left > 0 && catches(task, suite[index], suspects.front());
    if (fails) --failing_left;
    bool is_wanted = fails || index % spacing == 0;
    for (std::size_t rival = 1; rival < suspects.size(); ++rival) {
      if (telling_left[rival] == 0 || explains(task, suspects[rival], suite[index], foretold)) {
        continue;
      }
      --telling_left[rival];
      is_wanted = true;
    }
    if (is_wanted) probes.push_back(suite[index]);
  }
  return probes;
}

/// A mistake that fits what was seen is only a guess. It is named once it has also foretold the
/// program's output on dozens more tests, and no rival has.
std::optional<Mistake> find_cause(const Task& task, const std::vector<Problem>& suite,
                                  Trials& trials, unsigned threads) {
  std::vector<Mistake> suspects = known_mistakes(task);
  std::erase_if(suspects,
                [&](const Mistake& mistake) { return !trials.all_explained_by(mistake); });
  while (!suspects.empty()) {
    const std::vector<Problem> probes = probes_for(task, suite, suspects);
    const std::string_view tried = suspects.front().name;
    std::mutex mutex;
    for_each_index(probes.size(), threads, [&](std::size_t index) {
      std::unique_lock lock(mutex);
      if (suspects.empty()) return;
      lock.unlock();
      const Run run = trials.attempt(probes[index]).run;
      lock.lock();
      std::erase_if(suspects, [&](const Mistake& mistake) {
        return !explains(task, mistake, probes[index], run);
      });
    });
    if (!suspects.empty() && suspects.front().name == tried) break;
  }
  return suspects.size() == 1 ? std::optional(suspects.front()) : std::nullopt;
}

}  // namespace

Report check_program(const Task& task, const Runner& runner, const CheckOptions& options) {
  const std::vector<Problem> suite = make_suite(task, options.suite);
  Trials trials(task, runner);
  Report report{.passed = run_suite(suite, trials, options), .tests = suite.size()};
  if (report.passed == suite.size()) return report;

  Problem problem = suite[report.passed];
  report.verdict = trials.of(problem).verdict;
  const auto deadline = Clock::now() + options.shrink_budget;
  const auto still_fails = [&](const Problem& smaller) {
    tell(options, say({"Shrinking the failing input: {}×{}", "Уменьшаю тест с ошибкой: {}×{}"},
                      size_of(problem).rows, size_of(problem).columns));
    return trials.of(smaller).verdict == report.verdict;
  };
  const bool is_minimal =
      shrink(task, problem, still_fails, [&] { return Clock::now() < deadline; });

  tell(options, say({"Looking for the cause", "Ищу причину"}));
  report.counterexample = Counterexample{.problem = problem,
                                         .input = input_text(problem),
                                         .expected = expected_output(task, problem),
                                         .run = trials.of(problem).run,
                                         .is_minimal = is_minimal,
                                         .cause = find_cause(task, suite, trials, options.threads)};
  return report;
}

}  // namespace gridlore::check
