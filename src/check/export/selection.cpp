#include "check/export/selection.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

namespace gridlore::check {
namespace {

constexpr std::size_t tests_for_a_judge = 40;
constexpr std::size_t one_biggest_in = 8;

struct TestCandidate {
  TestCase source;
  JudgeTest test;
  bool is_chosen = false;
};

/// The examples, which are chosen already, and then the rest of the suite.
std::vector<TestCandidate> test_candidates(const Exercise& exercise, const Suite& suite) {
  std::vector<TestCandidate> candidates;
  const std::vector<exercises::Example> shown = examples_of(exercise, suite.options.max_size);
  std::ptrdiff_t examples = 0;
  for (const TestCase& test : suite.tests) {
    const bool is_example = std::ranges::count(shown, test.input, &exercises::Example::input) > 0;
    candidates.insert(is_example ? candidates.begin() + examples++ : candidates.end(),
                      {test, {test.input, test.expected, is_example}, is_example});
  }
  return candidates;
}

/// Pupils see the examples, so one of the other tests must catch the mistake too.
void choose_catcher(const Exercise& exercise, const Mistake& mistake,
                    std::span<TestCandidate> candidates) {
  const auto catcher = std::ranges::find_if(candidates, [&](const TestCandidate& candidate) {
    return !candidate.test.is_example && catches(exercise, candidate.source, mistake);
  });
  if (catcher != candidates.end()) catcher->is_chosen = true;
}

/// Brings the chosen ones up to `quota`, with the biggest and then with an even spread by size.
void fill_quota(std::vector<TestCandidate*> group, std::size_t quota) {
  const std::size_t chosen = std::erase_if(group, std::mem_fn(&TestCandidate::is_chosen));
  const std::size_t wanted = std::min(quota - std::min(quota, chosen), group.size());
  // Equal sizes keep the suite's order, so that every machine picks the same tests.
  std::ranges::sort(group, {},
                    [](const auto* each) { return std::pair(each->test.input.size(), each); });

  const std::size_t biggest = std::min(wanted, quota / one_biggest_in);
  for (TestCandidate* const candidate : std::span(group).last(biggest)) candidate->is_chosen = true;
  const std::size_t spread = wanted - biggest;
  for (std::size_t step = 0; step < spread; ++step) {
    group[step * (group.size() - biggest) / spread]->is_chosen = true;
  }
}

/// If some answers are YES, they get half of the places.
void fill_up_evenly(std::span<TestCandidate> candidates) {
  std::vector<TestCandidate*> yes;
  std::vector<TestCandidate*> others;
  for (TestCandidate& candidate : candidates) {
    (candidate.test.output == "YES\n" ? yes : others).push_back(&candidate);
  }
  const std::size_t yes_quota = yes.empty() ? 0 : tests_for_a_judge / 2;
  fill_quota(std::move(yes), yes_quota);
  fill_quota(std::move(others), tests_for_a_judge - yes_quota);
}

}  // namespace

std::vector<JudgeTest> select_tests(const Exercise& exercise, const Suite& suite,
                                    const Monitor& monitor) {
  const std::vector<Mistake> mistakes = known_mistakes(exercise);
  std::vector<TestCandidate> candidates = test_candidates(exercise, suite);
  for (const Mistake& mistake : mistakes) choose_catcher(exercise, mistake, candidates);
  fill_up_evenly(candidates);

  std::vector<JudgeTest> tests;
  for (auto& [source, test, is_chosen] : candidates) {
    if (!is_chosen) continue;
    monitor.report({Work::making_tests, tests.size()});
    for (const Mistake& mistake : mistakes) {
      if (catches(exercise, source, mistake)) test.catches.push_back(mistake.name);
    }
    tests.push_back(std::move(test));
  }
  return tests;
}

}  // namespace gridlore::check
