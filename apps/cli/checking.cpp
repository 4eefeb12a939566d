#include "cli/checking.hpp"

#include <algorithm>

#include "base/notation.hpp"
#include "base/unicode.hpp"
#include "cli/options.hpp"

namespace gridlore::cli {
namespace {

constexpr std::size_t most_compared_lines = 24;
constexpr std::size_t most_compared_columns = 110;

std::string marks_under(std::string_view expected, std::string_view actual) {
  std::string marks;
  for (std::size_t at = 0; at < std::max(expected.size(), character_count(actual)); ++at) {
    marks += at < expected.size() && at < actual.size() && expected[at] == actual[at] ? ' ' : '^';
  }
  return marks.erase(marks.find_last_not_of(' ') + 1);
}

}  // namespace

check::SuiteOptions suite_options(const Arguments& arguments) {
  constexpr Index largest_side = 1000;
  const check::SuiteOptions usual;
  return {.seed = arguments.number<std::uint64_t>(options::seed, 0).value_or(usual.seed),
          .max_size =
              arguments.number<Index>(options::max_size, 1, largest_side).value_or(usual.max_size)};
}

runner::Settings run_settings(const Task& task, const Arguments& arguments) {
  runner::Settings settings;
  if (task.question == Question::knight) {
    settings = {std::chrono::seconds(1), MemoryLimit::megabytes(64)};
  }
  if (const auto seconds = arguments.seconds(options::run_time_limit)) {
    settings.time_limit = std::chrono::duration<double>(*seconds);
  }
  if (const auto megabytes = arguments.number<std::uint32_t>(options::run_memory_limit, 1)) {
    settings.memory = MemoryLimit::megabytes(*megabytes);
  }
  return settings;
}

check::Report check_solution(const Task& task, const runner::Solution& solution,
                             const check::CheckOptions& options) {
  if (const auto said = solution.compile_error()) {
    return {.verdict = check::Verdict::compile_error, .compiler_output = *said};
  }
  return check::check_program(
      task, [&](const std::string& input) { return solution.run(input); }, options);
}

std::vector<ComparedLine> compare_lines(const Task& task, const check::Counterexample& example) {
  const std::string right = check::normalized(task, example.expected);
  const std::string given = check::normalized(task, example.run.output);
  std::vector<std::string_view> expected = split(right, "\n");
  std::vector<std::string_view> actual = split(given, "\n");
  const std::size_t count = std::max(expected.size(), actual.size());
  expected.resize(count);
  actual.resize(count);

  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  std::vector<ComparedLine> lines;
  for (std::size_t at = same - std::min(same, most_compared_lines / 2);
       at < count && lines.size() < most_compared_lines; ++at) {
    ComparedLine line{printable(expected[at], most_compared_columns),
                      printable(actual[at], most_compared_columns), ""};
    if (expected[at] != actual[at]) line.marks = marks_under(line.expected, line.actual);
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace gridlore::cli
