#include "check/export/kattis.hpp"

#include <array>
#include <random>

#include "base/format.hpp"
#include "check/export/python.hpp"
#include "check/statement.hpp"

namespace gridlore::check {
namespace {

/// A UUID of version 8, which leaves the hash to us. The standard fixes what seed_seq gives.
std::string uuid_of(std::string_view name) {
  std::array<std::uint32_t, 4> words{};
  std::seed_seq(name.begin(), name.end()).generate(words.begin(), words.end());
  return formatted("{:08x}-{:04x}-8{:03x}-{:04x}-{:04x}{:08x}", words[0], words[1] >> 16,
                   words[1] & 0xfffU, 0x8000U | (words[2] >> 18), words[2] & 0xffffU, words[3]);
}

/// The name is left to the statements, since this file could hold it in only one language.
std::string problem_yaml(const Task& task, const SuiteOptions& options) {
  const std::string name =
      formatted("gridlore {} {} {}", task.name, options.max_size, options.seed);
  return formatted("uuid: {}\nsource: gridlore\nvalidator_flags: case_sensitive\n", uuid_of(name));
}

/// Of LaTeX's special characters, statements use only the hash.
std::string latex_paragraphs(std::string_view text) {
  std::string latex;
  for (const char symbol : text) {
    if (symbol == '#') latex += '\\';
    if (symbol == '\n') latex += '\n';
    latex += symbol;
  }
  return latex;
}

/// Kattis adds the examples itself, from data/sample.
std::string latex_statement(const Statement& statement, Language language) {
  const auto latex = [&](const Message& text) { return latex_paragraphs(text.in(language)); };
  return formatted(
      "\\problemname{{{}}}\n\n{}\n\n\\section*{{{}}}\n\n{}\n\n\\section*{{{}}}\n\n{}\n",
      latex(statement.title), latex(statement.story), latex({"Input", "Входные данные"}),
      latex(statement.input), latex({"Output", "Выходные данные"}), latex(statement.output));
}

}  // namespace

std::vector<PackageFile> kattis_files(const Task& task, const SuiteOptions& options) {
  const Statement statement = statement_of(task, options.max_size);
  return {{"problem.yaml", problem_yaml(task, options)},
          {"problem_statement/problem.en.tex", latex_statement(statement, Language::english)},
          {"problem_statement/problem.ru.tex", latex_statement(statement, Language::russian)},
          {"input_validators/validate.py", python_validator(task, options.max_size)},
          {"submissions/accepted/solution.py", python_solution(task)}};
}

}  // namespace gridlore::check
