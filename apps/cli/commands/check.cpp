#include <algorithm>
#include <filesystem>

#include "base/notation.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "cli/checking.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/task_operand.hpp"
#include "explain/explanation.hpp"
#include "formats/text/cells.hpp"
#include "os/interrupt.hpp"
#include "os/whole_file.hpp"

namespace gridlore::cli {
namespace {

constexpr Option sandbox_flag{"sandbox",
                              "",
                              {"run the program under bubblewrap, as mark does",
                               "запускать программу в bubblewrap, как это делает mark"}};
constexpr Option save_option{"save",
                             "FILE",
                             {"where to save the failing input; by default failed-TASK.in",
                              "куда сохранить тест с ошибкой; по умолчанию failed-TASK.in"}};

std::string quoted_for_shell(const std::string& word) {
  const auto is_plain = [](char symbol) {
    return text::is_letter(symbol) || text::is_digit(symbol) ||
           static_cast<unsigned char>(symbol) > 0x7F || text::is_one_of(symbol, "_-./=,+");
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  std::string quoted = "'";
  for (const char symbol : word) {
    quoted += symbol == '\'' ? std::string("'\\''") : std::string{symbol};
  }
  return quoted + "'";
}

std::string command_to_repeat(const Arguments& arguments) {
  std::string command = "gridlore check " + quoted_for_shell(arguments.operands()[0]);
  for (const Option& option : {options::seed, options::max_size, options::run_time_limit,
                               options::run_memory_limit, options::lang}) {
    if (const auto value = arguments.text(option)) {
      command += formatted(" --{} {}", option.name, quoted_for_shell(*value));
    }
  }
  if (arguments.has(sandbox_flag)) command += " --sandbox";
  if (arguments.operands_before_dashes()) command += " --";
  for (const std::string& word : std::span(arguments.operands()).subspan(1)) {
    command += ' ' + quoted_for_shell(word);
  }
  return printable(command);
}

/// The last lines of someone else's text, indented and safe to show.
void print_quoted(std::string_view text, std::size_t most, Console& console) {
  const std::vector<std::string_view> lines = split(trimmed(text, "\r\n"), "\n");
  for (const std::string_view line : std::span(lines).last(std::min(most, lines.size()))) {
    console.write(line.empty() ? "\n" : formatted("  {}\n", printable(trimmed(line, "\r"), 200)));
  }
}

void print_comparison(const std::vector<ComparedLine>& lines, Console& console) {
  const std::string heading = say({"Expected", "Ожидалось"}).in(console.language());
  std::size_t width = character_count(heading);
  for (const ComparedLine& line : lines) width = std::max(width, character_count(line.expected));
  const auto print_row = [&](std::string_view left, std::string_view right) {
    const std::string row = formatted("  {:<{}}   {}", left, width, right);
    console.write(row.substr(0, row.find_last_not_of(' ') + 1) + '\n');
  };
  print_row(heading, say({"The program printed", "Программа вывела"}).in(console.language()));
  for (const ComparedLine& line : lines) {
    print_row(line.expected, line.actual);
    if (!line.marks.empty()) print_row("", line.marks);
  }
}

void print_counterexample(const Task& task, const check::Counterexample& example,
                          Console& console) {
  constexpr std::size_t screenful = 24;
  console.print(
      example.is_minimal
          ? say({"The smallest failing input found:\n", "Наименьший найденный тест с ошибкой:\n"})
          : say({"A failing input; there was no time to shrink it further:\n",
                 "Тест с ошибкой; уменьшить его сильнее не хватило времени:\n"}));
  const std::vector<std::string_view> lines = split_words(example.input, "\n");
  print_quoted(lines.size() <= screenful ? example.input : formatted("{}\n…", lines.front()),
               screenful + 1, console);
  console.write("\n");
  console.print(explain::explain_problem(task, example.problem));
  console.write("\n");

  if (!example.run.failure) {
    print_comparison(compare_lines(task, example), console);
  } else if (!example.run.ending.english.empty()) {
    console.print(
        say({"How the program ended: {}.", "Как завершилась программа: {}."}, example.run.ending));
  }
  if (example.run.failure) print_quoted(example.run.errors, 8, console);
  if (!example.cause) return;
  console.write('\n' +
                wrapped(say({"On every input tried, the program acts like one that {}.",
                             "На всех проверенных тестах программа ведёт себя так, будто {}."},
                            example.cause->description)
                            .in(console.language())));
}

void print_report(const Task& task, const check::Report& report, Console& console) {
  if (report.verdict == check::Verdict::accepted) {
    console.print(say({"{}: all {} tests passed.", "{}: пройдены все тесты ({})."},
                      describe(report.verdict), report.tests));
  } else if (report.counterexample) {
    console.print(say({"{} on test {} of {}.", "{} на тесте {} из {}."}, describe(report.verdict),
                      report.passed + 1, report.tests));
    print_counterexample(task, *report.counterexample, console);
  } else {
    console.print(say({"{}:", "{}:"}, describe(report.verdict)));
    print_quoted(report.compiler_output, SIZE_MAX, console);
  }
}

Json report_json(const check::Report& report, const std::optional<std::string>& saved) {
  const Json verdict = name_of(report.verdict);
  if (report.verdict == check::Verdict::accepted) {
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
  const check::Counterexample& example = *report.counterexample;
  return Json::object(
      {{"verdict", verdict},
       {"passed", report.passed},
       {"tests", report.tests},
       {"input", example.input},
       {"expected", example.expected},
       {"actual", example.run.output},
       {"cause", example.cause ? Json(example.cause->name) : Json()},
       {"explanation", example.cause ? Json(example.cause->description.english) : Json()},
       {"errors", example.run.errors},
       {"minimal", example.is_minimal},
       {"saved", saved}});
}

/// A folder that cannot be written to costs the file, and not the report.
std::optional<std::string> save_input(const Task& task, const std::string& input,
                                      const Context& context) {
  std::string path =
      context.arguments().text(save_option).value_or(formatted("failed-{}.in", task.name));
  try {
    write_whole_file(path, input);
    return path;
  } catch (const Error& error) {
    context.console().write(
        formatted("gridlore: {}\n", error.describe(context.console().language())), Stream::errors);
    return std::nullopt;
  }
}

ExitCode run_check(Context& context) {
  const Arguments& arguments = context.arguments();
  const std::vector<std::string>& operands = arguments.operands();
  const Task task = to_task(operands[0]);
  const bool is_command = arguments.operands_before_dashes().value_or(SIZE_MAX) <= 1;
  if (!is_command && operands.size() > 2) {
    fail_usage(say({"unexpected argument '{}'; a command goes after --",
                    "лишний аргумент «{}»; команда указывается после --"},
                   operands[2]));
  }
  Console& console = context.console();
  const check::CheckOptions options{
      .suite = suite_options(arguments),
      .threads = context.threads(),
      .on_progress = [&](const Message& status) { console.progress([&] { return status; }); }};
  runner::Settings settings = run_settings(task, arguments);
  settings.sandbox = arguments.has(sandbox_flag);
  catch_interrupts();
  if (settings.sandbox) runner::require_sandbox();

  const runner::Solution solution =
      is_command ? runner::Solution(std::vector(operands.begin() + 1, operands.end()), settings)
                 : runner::Solution(std::filesystem::path(operands[1]), settings);
  const check::Report report = check_solution(task, solution, options);
  std::optional<std::string> saved;
  if (report.counterexample) {
    saved = save_input(task, report.counterexample->input, context);
    if (context.wants_picture()) {
      context.save(explain::explain_problem(task, report.counterexample->problem).picture);
    }
  }

  if (context.wants_json()) {
    console.print(report_json(report, saved));
  } else {
    print_report(task, report, console);
    if (saved) {
      console.print(
          say({"\nThe input is saved in {}.", "\nТест сохранён в {}."}, printable(*saved)));
    }
    if (report.counterexample) {
      console.print(
          say({"To check again: {}", "Повторить проверку: {}"}, command_to_repeat(arguments)));
    }
  }
  return report.verdict == check::Verdict::accepted ? ExitCode::answered : ExitCode::program_failed;
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = {"test a solution, and show the smallest input that breaks it",
                  "проверить решение и показать наименьший тест, на котором оно ошибается"},
      .details = {"Runs a solution on a few hundred tests. If one fails, shrinks it, draws it, and "
                  "names the mistake where it is a known one. The program may use stdin or "
                  "input.txt, and stdout or output.txt. The exit code is 1 if it fails.",
                  "Запускает решение на нескольких сотнях тестов. Тест с ошибкой уменьшает, рисует "
                  "и, если ошибка известна, называет её. Программа может читать stdin или "
                  "input.txt и писать в stdout или output.txt. Если она ошиблась, код выхода 1."},
      .operands = {task_operand,
                   {"SOURCE",
                    {"a .py, .c, .cpp, .pas or .java file; or -- and then any command",
                     "файл .py, .c, .cpp, .pas или .java; либо -- и затем любая команда"},
                    Operand::Need::one_or_more}},
      .options = {options::seed, options::max_size, options::run_time_limit,
                  options::run_memory_limit, sandbox_flag, save_option, options::picture,
                  options::json},
      .examples = {"check L solution.py", "check J slow.pas --max-size 20",
                   "check knight -- node knight.js"},
      .run = run_check,
  };
}

}  // namespace gridlore::cli
