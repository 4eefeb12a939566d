#include "check/checker.hpp"

#include <gtest/gtest.h>

#include <set>

#include "check/cases.hpp"
#include "check/generators.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

namespace gridlore::test {
namespace {

using check::Verdict;

Problem problem_in(const Task& task, const std::string& input) {
  MemorySource source(input);
  return read_problem(task, source);
}

class EachTask : public testing::TestWithParam<Task> {};

TEST_P(EachTask, TheSuiteIsFairDistinctAndBalanced) {
  const Task task = GetParam();
  const std::vector<Problem> suite = check::make_suite(task);
  std::set<std::string> inputs;
  std::multiset<std::string> answers;
  for (const Problem& problem : suite) {
    const std::string input = check::input_text(problem);
    ASSERT_EQ(check::input_text(problem_in(task, input)), input);
    inputs.insert(input);
    answers.insert(check::expected_output(task, problem));
    if (task.is_battleship() && task.question != Question::legal) {
      ASSERT_TRUE(naive::is_legal(std::get<ShipProblem>(problem).board, task.ships)) << input;
    }
  }
  EXPECT_EQ(inputs.size(), suite.size());
  EXPECT_EQ(answers.count("YES\n"), answers.count("NO\n"));
  EXPECT_EQ(check::input_text(suite.front()), check::input_text(check::examples(task).front()));
}

TEST_P(EachTask, ARightProgramIsAcceptedAtAnySizeLimit) {
  const Task task = GetParam();
  for (const Index max_size : {1, 2, 7}) {
    const auto right = [&](const std::string& input) {
      const Problem problem = problem_in(task, input);
      const Size size = check::size_of(problem);
      EXPECT_TRUE(!task.is_battleship() || std::max(size.rows, size.columns) <= max_size);
      return check::Run{.output = check::expected_output(task, problem)};
    };
    const check::Report report =
        check::check_program(task, right, {.suite = {.max_size = max_size}, .threads = 2});
    EXPECT_EQ(report.verdict, Verdict::accepted);
    EXPECT_GT(report.passed, 0U);
  }
}

TEST_P(EachTask, EveryKnownMistakeIsCaughtAndNamed) {
  const Task task = GetParam();
  const std::vector<check::Mistake> mistakes = check::known_mistakes(task);
  EXPECT_GE(mistakes.size(), 2U);
  for (const check::Mistake& mistake : mistakes) {
    const auto model = [&](const std::string& input) {
      return mistake.run(problem_in(task, input));
    };
    // Shrinking a piece of a thousand cells is slow, and shows nothing here.
    const std::chrono::seconds budget(mistake.name == "deep-recursion" ? 0 : 100);
    const check::Report report = check::check_program(task, model, {.shrink_budget = budget});
    ASSERT_TRUE(report.counterexample) << mistake.name;
    EXPECT_TRUE(check::is_fair(task, report.counterexample->problem)) << mistake.name;
    EXPECT_EQ(report.counterexample->cause.value_or(check::Mistake{}).name, mistake.name);
  }
}

INSTANTIATE_TEST_SUITE_P(Check, EachTask, testing::ValuesIn(all_tasks().begin(), all_tasks().end()),
                         [](const auto& each) { return std::string(each.param.name); });

/// Checks a program for task L that is right, but for the boards on which `fails`.
check::Report check_failing(const std::function<bool(const BitGrid&)>& fails,
                            const check::Run& failure) {
  const Task task = find_task("L").value();
  return check::check_program(
      task,
      [&](const std::string& input) {
        const Problem problem = problem_in(task, input);
        return fails(std::get<ShipProblem>(problem).board)
                   ? failure
                   : check::Run{.output = check::expected_output(task, problem)};
      },
      {.shrink_budget = std::chrono::seconds(100)});
}

TEST(Shrinking, ACrashShowsTheSizeOfAFixedArray) {
  const auto report = check_failing([](const BitGrid& grid) { return grid.size().columns > 37; },
                                    {.failure = Verdict::runtime_error});
  EXPECT_EQ(report.verdict, Verdict::runtime_error);
  EXPECT_EQ(report.counterexample.value().input, "1 38\n" + std::string(38, '.') + '\n');
  EXPECT_TRUE(report.counterexample->is_minimal);
  EXPECT_FALSE(report.counterexample->cause);
}

TEST(Shrinking, LeavesNoCellThatCanGo) {
  const auto report = check_failing(
      [](const BitGrid& grid) { return naive::label(grid).regions.size() >= 3; }, {.output = "0"});
  EXPECT_EQ(std::get<ShipProblem>(report.counterexample.value().problem).board.count_filled(), 3U);
  EXPECT_LE(check::size_of(report.counterexample->problem).area(), 10U);
  EXPECT_FALSE(report.counterexample->cause);
}

TEST(Judge, ComparesAsJudgesDo) {
  const auto verdict = [](std::string_view task, std::string_view expected,
                          const std::string& output) {
    return check::judge(find_task(task).value(), expected, {.output = output});
  };
  EXPECT_EQ(verdict("A", "3\n", "3 \r\n\r\n"), Verdict::accepted);
  EXPECT_EQ(verdict("A", "3\n", "-4"), Verdict::wrong_answer);
  EXPECT_EQ(verdict("A", "3\n", "3.0"), Verdict::wrong_format);
  EXPECT_EQ(verdict("A", "3\n", ""), Verdict::wrong_format);
  EXPECT_EQ(verdict("C", "NO\n", "no"), Verdict::wrong_format);
  EXPECT_EQ(verdict("H", "1 2\n#.\n", "#."), Verdict::accepted);
  EXPECT_EQ(verdict("H", "1 2\n#.\n", "1 2\r\n#. \r\n"), Verdict::accepted);
  EXPECT_EQ(verdict("H", "1 2\n#.\n", "2 1\n#."), Verdict::wrong_format);
  EXPECT_EQ(verdict("D", "#.\n", "1 2\n#."), Verdict::wrong_format);
  EXPECT_EQ(check::normalized(find_task("H").value(), "2 1\n#."), "#.");
  EXPECT_EQ(verdict("D", "#.\n", ".."), Verdict::wrong_answer);
}

}  // namespace
}  // namespace gridlore::test
