#include "cli/mark/marking.hpp"

#include <algorithm>
#include <atomic>

#include "base/parallel.hpp"
#include "cli/checking.hpp"
#include "os/interrupt.hpp"

namespace gridlore::cli {
namespace {

/// Shorter than for one program, since a class has dozens of wrong ones.
constexpr std::chrono::seconds shrink_budget_in_class{8};

Mark mark_one(const Submission& submission, const MarkingOptions& options,
              const check::CheckOptions& checking) {
  try {
    const runner::Solution solution(options.folder / submission.file,
                                    options.settings_for(submission.task));
    return {submission, check_solution(submission.task, solution, checking)};
  } catch (const Error& error) {
    return {.submission = submission, .obstacle = error.cause()};
  } catch (const std::exception& failure) {
    // An interrupt ends up here too. Its flag stays set, and is acted on once the threads are done.
    return {.submission = submission, .obstacle = verbatim(failure.what())};
  }
}

}  // namespace

std::vector<Mark> mark_all(std::span<const Submission> submissions, const MarkingOptions& options) {
  std::vector<Mark> marks(submissions.size());
  std::atomic<std::size_t> marked = 0;
  const check::CheckOptions checking{
      .suite = options.suite,
      .shrink_budget = shrink_budget_in_class,
      .threads = 1,
      .on_progress = [&](const Message&) { options.on_progress(marked); }};
  for_each_index(marks.size(), options.threads, [&](std::size_t index) {
    if (interrupting_signal() != 0) return;
    marks[index] = mark_one(submissions[index], options, checking);
    options.on_progress(++marked);
  });
  check_interrupt();
  return marks;
}

}  // namespace gridlore::cli
