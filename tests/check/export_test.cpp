#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "check/cases.hpp"
#include "check/export/package.hpp"
#include "check/export/selection.hpp"
#include "check/mistakes.hpp"
#include "check/statement.hpp"
#include "gridlore/tasks/answer.hpp"

namespace gridlore::check {
namespace {

Problem problem_in(const Task& task, const JudgeTest& test) {
  MemorySource source(test.input);
  return read_problem(task, source);
}

void expect_every_mistake_caught(const Task& task, const std::vector<JudgeTest>& tests) {
  for (const Mistake& mistake : known_mistakes(task)) {
    const auto catcher = std::ranges::find_if(tests, [&](const JudgeTest& test) {
      return !test.is_example && std::ranges::count(test.catches, mistake.name) > 0;
    });
    ASSERT_TRUE(catcher != tests.end()) << mistake.name;
    EXPECT_NE(judge(task, catcher->output, mistake.run(problem_in(task, *catcher))),
              Verdict::accepted)
        << mistake.name;
  }
}

TEST(Export, DistinctFairTestsCatchEveryKnownMistake) {
  for (const Task& task : all_tasks()) {
    SCOPED_TRACE(task.name);
    const std::vector<JudgeTest> tests = select_tests(task, {});
    std::set<std::string> inputs;
    for (const JudgeTest& test : tests) {
      inputs.insert(test.input);
      EXPECT_TRUE(is_fair(task, problem_in(task, test))) << test.input;
      EXPECT_EQ(test.output, answer(task.name, test.input));
    }
    EXPECT_EQ(tests.size(), std::min<std::size_t>(40, make_suite(task).size()));
    EXPECT_EQ(inputs.size(), tests.size());
    expect_every_mistake_caught(task, tests);
  }
}

TEST(Export, HalfOfTheAnswersAreYes) {
  for (const std::string_view name : {"C", "I", "N", "fifteen", "line"}) {
    const std::vector<JudgeTest> tests = select_tests(*find_task(name), {.max_size = 12});
    EXPECT_EQ(std::ranges::count(tests, "YES\n", &JudgeTest::output), 20) << name;
    EXPECT_EQ(std::ranges::count(tests, "NO\n", &JudgeTest::output), 20) << name;
  }
}

TEST(Export, TheExamplesComeFirstAndTheBiggestBoardIsThere) {
  const Task task = *find_task("L");
  const std::vector<JudgeTest> tests = select_tests(task, {.max_size = 30});
  EXPECT_EQ(tests.front().input, input_text(examples(task).front()));
  EXPECT_TRUE(std::ranges::is_partitioned(tests, &JudgeTest::is_example));
  EXPECT_THAT(tests,
              testing::Contains(testing::Field(&JudgeTest::input, testing::StartsWith("30 30\n"))));
}

TEST(Export, ATinyLimitBindsTheExamplesToo) {
  std::vector<std::string> inputs;
  for (const JudgeTest& test : select_tests(*find_task("A"), {.max_size = 1})) {
    inputs.push_back(test.input);
  }
  EXPECT_THAT(inputs, testing::UnorderedElementsAre("1 1\n.\n", "1 1\n#\n"));
}

TEST(Export, TheUuidFollowsTheTaskAndTheOptions) {
  const auto yaml = [](std::string_view task, std::uint64_t seed) {
    const Package package =
        make_package(*find_task(task), PackageFormat::kattis, {.seed = seed, .max_size = 8});
    return package.files.front().bytes;
  };
  EXPECT_THAT(yaml("A", 1), testing::ContainsRegex("^uuid: [0-9a-f]{8}-[0-9a-f]{4}-8[0-9a-f]{3}-"
                                                   "[89ab][0-9a-f]{3}-[0-9a-f]{12}\n"));
  EXPECT_EQ(yaml("A", 1), yaml("A", 1));
  EXPECT_NE(yaml("A", 1), yaml("A", 2));
  EXPECT_NE(yaml("A", 1), yaml("B", 1));
}

TEST(Statements, EachHasItsOwnTitleAndNeedsNoLatexEscapeButTheHash) {
  for (const Language language : {Language::english, Language::russian}) {
    std::set<std::string> titles;
    for (const Task& task : all_tasks()) {
      const Statement statement = statement_of(task, 100);
      titles.insert(title_of(task).in(language));
      for (const Message& text :
           {statement.title, statement.story, statement.input, statement.output}) {
        EXPECT_NE(text.english, text.russian);
        EXPECT_EQ(text.in(language).find_first_of("\\{}$&%_^~"), std::string::npos) << task.name;
      }
    }
    EXPECT_EQ(titles.size(), all_tasks().size());
  }
}

}  // namespace
}  // namespace gridlore::check
