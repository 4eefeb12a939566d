#include "check/verdict.hpp"

#include <algorithm>
#include <array>

#include "formats/text/cells.hpp"
#include "grid/format.hpp"
#include "grid/notation.hpp"

namespace gridlore::check {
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

std::string normalized(const Task& task, std::string_view output) {
  std::string text;
  for (const std::string_view line : split(output, "\n")) {
    text += line.substr(0, line.find_last_not_of(" \t\r") + 1);
    text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  const std::size_t first_end = text.find('\n');
  if (!task.prints_size || first_end == std::string::npos) return text;
  // A size that the rows below belie stays, and is a wrong format.
  const std::vector<std::string_view> size =
      split_words(std::string_view(text).substr(0, first_end));
  const std::vector<std::string_view> rows =
      split(std::string_view(text).substr(first_end + 1), "\n");
  if (size.size() != 2) return text;
  const Count height = parse_number<std::uint32_t>(size[0]).value_or(0);
  const Count width = parse_number<std::uint32_t>(size[1]).value_or(0);
  const bool is_run_together = rows.size() == 1 && rows[0].size() == height * width;
  if (is_run_together || (rows.size() == height && rows[0].size() == width)) {
    text.erase(0, first_end + 1);
  }
  return text;
}

Verdict judge(const Task& task, std::string_view expected, const Run& run) {
  if (run.failure) return *run.failure;
  const std::string right = normalized(task, expected);
  const std::string given = normalized(task, run.output);
  // Judges read numbers and words as tokens, so the space between those is free too.
  const auto parts_of = [&](const std::string& text) {
    return task.question == Question::shot ? split(text, "\n") : split_words(text);
  };
  if (parts_of(right) == parts_of(given)) return Verdict::accepted;
  return std::ranges::equal(parts_of(right), parts_of(given), is_shaped_like)
             ? Verdict::wrong_answer
             : Verdict::wrong_format;
}

}  // namespace gridlore::check
