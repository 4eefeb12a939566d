#include "classroom/marking.hpp"

#include <atomic>

#include "base/parallel.hpp"

namespace gridlore::classroom {

std::vector<Mark> mark_all(std::span<const Submission> submissions, const CheckSubmission& check,
                           unsigned threads, const Monitor& monitor) {
  std::vector<Mark> marks(submissions.size());
  std::atomic<Count> marked = 0;
  const Monitor of_the_class([&](const Progress&) {
    monitor.report({Work::marking, marked, marks.size()});
    return true;
  });
  for_each_index(marks.size(), threads, [&](std::size_t index) {
    of_the_class.report({});
    Mark& mark = marks[index] = {submissions[index]};
    try {
      mark.report = check(mark.submission, of_the_class);
    } catch (const Error& error) {
      mark.obstacle = error.cause();
    } catch (const std::system_error& failure) {
      mark.obstacle = verbatim(failure.what());
    }
    ++marked;
  });
  return marks;
}

}  // namespace gridlore::classroom
