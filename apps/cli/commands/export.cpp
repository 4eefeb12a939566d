#include <algorithm>

#include "base/prose.hpp"
#include "check/export/package.hpp"
#include "cli/checking.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/task_operand.hpp"
#include "os/draft_folder.hpp"
#include "os/interrupt.hpp"

namespace gridlore::cli {
namespace {

constexpr Option package_format{"format",
                                "plain|ejudge|kattis",
                                {"the layout that the judge expects; plain by default",
                                 "раскладка файлов для проверяющей системы; по умолчанию plain"}};
constexpr Option package_folder{
    "out", "DIR", {"a new or empty folder; required", "новая или пустая папка; обязательно"}};

void write_package(const check::Package& package, const std::string& folder) {
  catch_interrupts();
  DraftFolder draft(folder);
  for (const check::PackageFile& file : package.files) draft.add(file.path, file.bytes);
  draft.commit();
}

/// The paths of the tests that catch a mistake.
std::vector<std::string_view> catchers_of(const check::Mistake& mistake,
                                          const check::Package& package) {
  std::vector<std::string_view> paths;
  for (const check::PackagedTest& test : package.tests) {
    if (std::ranges::count(test.catches, mistake.name) > 0) paths.emplace_back(test.path);
  }
  return paths;
}

Json package_as_json(const Task& task, const check::Package& package, Language language) {
  const auto test_as_json = [](const check::PackagedTest& test) {
    return Json::object({{"file", test.path}, {"catches", Json::array(test.catches)}});
  };
  const auto mistake_as_json = [&](const check::Mistake& mistake) {
    return Json::object({{"name", mistake.name},
                         {"description", mistake.description.in(language)},
                         {"caught_by", Json::array(catchers_of(mistake, package))}});
  };
  return Json::object({{"task", task.name},
                       {"tests", Json::array(package.tests, test_as_json)},
                       {"mistakes", Json::array(check::known_mistakes(task), mistake_as_json)}});
}

void print_catches(const Task& task, const check::Package& package, Console& console) {
  console.print(say({"Tests, and the known mistakes that each catches:",
                     "Тесты и известные ошибки, которые ловит каждый:"}));
  for (const check::PackagedTest& test : package.tests) {
    std::string line = test.path;
    for (const std::string_view name : test.catches) line += formatted("  {}", name);
    console.write(line + '\n');
  }
  console.write("\n");
  for (const check::Mistake& mistake : check::known_mistakes(task)) {
    const Message line =
        say({"{}: the program {}", "{}: программа {}"}, mistake.name, mistake.description);
    console.write(wrapped(line.in(console.language())));
  }
}

void warn_of_gaps(const Task& task, const check::Package& package, Console& console) {
  for (const check::Mistake& mistake : check::known_mistakes(task)) {
    if (!catchers_of(mistake, package).empty()) continue;
    console.print(say({"gridlore: warning: no test within this --max-size catches {}",
                       "gridlore: предупреждение: при таком --max-size ни один тест не ловит {}"},
                      mistake.name),
                  Stream::errors);
  }
  if (task.prints_size) {
    console.print(say({"gridlore: warning: the answers begin with the size line; unlike 'gridlore "
                       "check', a judge will reject an output without it",
                       "gridlore: предупреждение: ответы начинаются строкой с размером; в отличие "
                       "от «gridlore check», проверяющая система не примет вывод без неё"}),
                  Stream::errors);
  }
}

ExitCode run_export(Context& context) {
  using enum check::PackageFormat;
  const Arguments& arguments = context.arguments();
  const Task task = to_task(arguments.operands()[0]);
  const auto format = arguments.choice(package_format, {plain, ejudge, kattis}).value_or(plain);
  const std::string folder = arguments.text(package_folder).value_or("");
  if (folder.empty()) throw MissingArgument();

  const check::Package package = check::make_package(task, format, suite_options(arguments));
  write_package(package, folder);

  Console& console = context.console();
  if (context.wants_json()) {
    console.print(package_as_json(task, package, console.language()));
  } else {
    print_catches(task, package, console);
  }
  warn_of_gaps(task, package, console);
  return ExitCode::answered;
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .summary = {"write a task's tests for an online judge",
                  "записать тесты задачи для проверяющей системы"},
      .details = {"Writes about 40 tests with their answers, and prints which known mistakes each "
                  "one catches.\n\n"
                  "  plain   01.in, 01.out and so on, as 'oj test' reads them\n"
                  "  ejudge  tests/001.dat, tests/001.ans and so on\n"
                  "  kattis  a legacy package, with a statement, a validator and a solution",
                  "Записывает около 40 тестов с ответами и выводит, какие известные ошибки ловит "
                  "каждый.\n\n"
                  "  plain   01.in, 01.out и так далее, как их читает «oj test»\n"
                  "  ejudge  tests/001.dat, tests/001.ans и так далее\n"
                  "  kattis  пакет формата legacy с условием, валидатором и решением"},
      .operands = {task_operand},
      .options = {package_format, package_folder, options::seed, options::max_size, options::json},
      .examples = {"export L --format plain --out test",
                   "export N --format kattis --out ships --max-size 50"},
      .run = run_export,
  };
}

}  // namespace gridlore::cli
