#include "exercises/verdict.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/text/cells.hpp"
#include "gridlore/grid/geometry.hpp"

namespace gridlore::exercises {
namespace {

struct VerdictWords {
  std::string_view name;
  Phrase description;
};

const VerdictWords& words_of(Verdict verdict) {
  static constexpr std::array<VerdictWords, 8> words{{
      {"accepted", {"Accepted", "Решение принято"}},
      {"wrong-answer", {"Wrong answer", "Неправильный ответ"}},
      {"wrong-format", {"Wrong output format", "Неверный формат вывода"}},
      {"runtime-error", {"Runtime error", "Ошибка во время выполнения"}},
      {"time-limit", {"Time limit exceeded", "Превышено время"}},
      {"memory-limit", {"Memory limit exceeded", "Превышена память"}},
      {"output-limit", {"Too much output", "Слишком много вывода"}},
      {"compile-error", {"Compile error", "Ошибка компиляции"}},
  }};
  return words.at(static_cast<std::size_t>(verdict));
}

/// The two numbers on the first of several lines.
std::optional<Size> stated_size(std::string_view output) {
  const std::size_t end = output.find('\n');
  const std::vector<std::string_view> words = split_words(output.substr(0, end));
  if (end == std::string_view::npos || words.size() != 2) return std::nullopt;
  const auto rows = parse_number<Index>(words[0]);
  const auto columns = parse_number<Index>(words[1]);
  return rows && columns ? std::optional(Size{*rows, *columns}) : std::nullopt;
}

/// Whether a line could stand where `expected` does, were the answer another.
bool is_shaped_like(std::string_view expected, std::string_view line) {
  if (text::is_integer(expected)) {
    return text::is_integer(line.starts_with('-') ? line.substr(1) : line);
  }
  if (text::consists_of(expected, ".#")) {
    return line.size() == expected.size() && text::consists_of(line, ".#");
  }
  return line == "YES" || line == "NO";
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  return words_of(verdict).name;
}

Message describe(Verdict verdict) {
  return words_of(verdict).description();
}

std::string line_with(Count number) {
  return std::to_string(number) + '\n';
}

std::string yes_or_no(bool yes) {
  return yes ? "YES\n" : "NO\n";
}

std::string normalized(AnswerForm form, std::string_view output) {
  std::string text;
  for (const std::string_view line : split(output, "\n")) {
    text += line.substr(0, line.find_last_not_of(" \t\r") + 1);
    text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  if (form == AnswerForm::sized_board && stated_size(text)) text.erase(0, text.find('\n') + 1);
  return text;
}

Verdict judge(AnswerForm form, std::string_view expected, const Run& run) {
  if (run.failure) return *run.failure;
  const std::string right = normalized(form, expected);
  const std::string given = normalized(form, run.output);
  if (const auto size = stated_size(run.output); size && form == AnswerForm::sized_board) {
    const std::vector<std::string_view> rows = split(right, "\n");
    if (*size != Size{static_cast<Index>(rows.size()), static_cast<Index>(rows[0].size())}) {
      return Verdict::wrong_format;
    }
  }
  const auto parts_of = [&](const std::string& text) {
    return form == AnswerForm::words ? split_words(text) : split(text, "\n");
  };
  if (parts_of(right) == parts_of(given)) return Verdict::accepted;
  return std::ranges::equal(parts_of(right), parts_of(given), is_shaped_like)
             ? Verdict::wrong_answer
             : Verdict::wrong_format;
}

}  // namespace gridlore::exercises
