#include "check/report.hpp"

#include <algorithm>

#include "base/notation.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"

namespace gridlore::check {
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

/// The last lines of someone else's text, indented and safe to show.
std::string indented(std::string_view text, std::size_t most) {
  const std::vector<std::string_view> lines = split(trimmed(text, "\r\n"), "\n");
  std::string shown;
  for (const std::string_view line : std::span(lines).last(std::min(most, lines.size()))) {
    shown += line.empty() ? "\n" : formatted("  {}\n", printable(trimmed(line, "\r"), 200));
  }
  return shown;
}

std::string side_by_side(const std::vector<ComparedLine>& lines, Language language) {
  const std::string heading = say({"Expected", "Ожидалось"}).in(language);
  std::size_t width = character_count(heading);
  for (const ComparedLine& line : lines) width = std::max(width, character_count(line.expected));
  const auto row_of = [&](std::string_view left, std::string_view right) {
    const std::string row = formatted("  {:<{}}   {}", left, width, right);
    return row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  };
  std::string text = row_of(heading, say({"The program printed", "Программа вывела"}).in(language));
  for (const ComparedLine& line : lines) {
    text += row_of(line.expected, line.actual);
    if (!line.marks.empty()) text += row_of("", line.marks);
  }
  return text;
}

std::string counterexample_as_text(const Exercise& exercise, const Counterexample& example,
                                   const draw::Terminal& terminal) {
  constexpr std::size_t screenful = 24;
  const auto& [test, run, is_minimal, cause] = example;
  const Language language = terminal.language;
  const Message heading =
      is_minimal
          ? say({"The smallest failing input found:", "Наименьший найденный тест с ошибкой:"})
          : say({"A failing input; there was no time to shrink it further:",
                 "Тест с ошибкой; уменьшить его сильнее не хватило времени:"});
  const std::vector<std::string_view> lines = split_words(test.input, "\n");
  const std::string input =
      lines.size() <= screenful ? test.input : formatted("{}\n…", lines.front());
  std::string text =
      formatted("{}\n\n{}\n{}\n", heading.in(language), indented(input, screenful + 1),
                to_terminal(exercise.explain(test.problem, {}), terminal));
  if (run.failure) {
    text += say({"How the program ended: {}.\n", "Как завершилась программа: {}.\n"}, run.ending)
                .in(language);
    text += indented(run.errors, 8);
  } else {
    text += side_by_side(compare_lines(exercise, example), language);
  }
  if (!cause) return text;
  return text + '\n' +
         wrapped(say({"On every input tried, the program acts like one that {}.",
                      "На всех проверенных тестах программа ведёт себя так, будто {}."},
                     cause->description)
                     .in(language));
}

}  // namespace

std::string report_as_text(const Exercise& exercise, const Report& report,
                           const draw::Terminal& terminal) {
  const Message verdict = describe(report.verdict);
  if (report.verdict == Verdict::accepted) {
    return say({"{}: all {} tests passed.\n", "{}: пройдены все тесты ({}).\n"}, verdict,
               report.tests)
        .in(terminal.language);
  }
  if (!report.counterexample) {
    return verdict.in(terminal.language) + ":\n" + indented(report.compiler_output, SIZE_MAX);
  }
  return say({"{} on test {} of {}.\n", "{} на тесте {} из {}.\n"}, verdict, report.passed + 1,
             report.tests)
             .in(terminal.language) +
         counterexample_as_text(exercise, *report.counterexample, terminal);
}

explain::Json report_as_json(const Report& report, const std::optional<std::string>& saved) {
  using explain::Json;
  const Json verdict = name_of(report.verdict);
  if (report.verdict == Verdict::accepted) {
    return Json::object({{"verdict", verdict}, {"passed", report.passed}, {"tests", report.tests}});
  }
  if (!report.counterexample) {
    return Json::object({{"verdict", verdict},
                         {"input", {}},
                         {"expected", {}},
                         {"actual", {}},
                         {"cause", {}},
                         {"errors", report.compiler_output}});
  }
  const Counterexample& example = *report.counterexample;
  return Json::object(
      {{"verdict", verdict},
       {"passed", report.passed},
       {"tests", report.tests},
       {"input", example.test.input},
       {"expected", example.test.expected},
       {"actual", example.run.output},
       {"cause", example.cause ? Json(example.cause->name) : Json()},
       {"explanation", example.cause ? Json(example.cause->description.english) : Json()},
       {"errors", example.run.errors},
       {"minimal", example.is_minimal},
       {"saved", saved}});
}

std::vector<ComparedLine> compare_lines(const Exercise& exercise, const Counterexample& example) {
  const std::string right = normalized(exercise.answer_form(), example.test.expected);
  const std::string given = normalized(exercise.answer_form(), example.run.output);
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

}  // namespace gridlore::check
