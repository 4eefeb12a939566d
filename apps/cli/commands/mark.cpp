#include <algorithm>
#include <map>

#include "base/unicode.hpp"
#include "classroom/csv_report.hpp"
#include "classroom/html_report.hpp"
#include "classroom/json_report.hpp"
#include "classroom/layout.hpp"
#include "classroom/marking.hpp"
#include "cli/checking.hpp"
#include "cli/class_listing.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "os/interrupt.hpp"
#include "os/system_error.hpp"
#include "os/whole_file.hpp"

namespace gridlore::cli {
namespace {

using classroom::ClassFolder;
using classroom::Mark;
using classroom::Submission;

constexpr Operand class_operand{
    "DIR",
    {"the class's work: pupil/A.py, A/pupil.py, pupil_A.py, pupil/A/main.cpp, or from Moodle",
     "работы класса: ученик/A.py, A/ученик.py, ученик_A.py, ученик/A/main.cpp или из Moodle"}};
constexpr Option marks_folder{
    "out",
    "DIR",
    {"where to write marks.csv and report.html", "куда записать marks.csv и report.html"}};
constexpr Option class_task{
    "task",
    "TASK",
    {"all the files are for this task, so their names need not say so",
     "все файлы относятся к этой задаче, и в именах её можно не указывать"}};
constexpr Option no_sandbox{
    "no-sandbox",
    "",
    {"run the programs without bubblewrap, with access to all your files and the network",
     "запускать программы без bubblewrap, с доступом ко всем вашим файлам и к сети"}};

/// The files that `mark` writes.
struct MarkFiles {
  explicit MarkFiles(const std::filesystem::path& out)
      : folder(out), table(out / "marks.csv"), report(out / "report.html") {}

  std::filesystem::path folder;
  std::filesystem::path table;
  std::filesystem::path report;
};

void insist_on_sandbox() {
  try {
    runner::require_sandbox();
  } catch (const Error& error) {
    throw Error(error.code(), say({"{} (--no-sandbox runs the programs unprotected)",
                                   "{} (с --no-sandbox программы запускаются без защиты)"},
                                  error.cause()));
  }
}

void warn_about_file(Console& console, const std::filesystem::path& file, const Message& trouble) {
  const std::string line = formatted("{}: {}", file.string(), trouble.in(console.language()));
  console.write(printable(line) + '\n', Stream::errors);
}

ClassFolder find_submissions(const Context& context, const MarkFiles& files) {
  const std::string& path = context.arguments().operands().front();
  const auto task = context.arguments().text(class_task);
  ClassFolder folder = place_sources(list_folder(path, {files.folder, files.table, files.report}),
                                     task ? &to_exercise(*task) : nullptr);
  for (const auto& [file, reason] : folder.unplaced) {
    warn_about_file(context.console(), file, say({"not placed: {}", "не распознан: {}"}, reason));
  }
  if (folder.submissions.empty()) {
    throw Error(ErrorCode::bad_input,
                say({"there is nothing to mark; expected files like pupil/A.py or pupil_A.py",
                     "проверять нечего; ожидались файлы вроде ученик/A.py или ученик_A.py"}),
                {.file = path});
  }
  return folder;
}

/// Before the marking, so that its minutes are not spent on results with nowhere to go.
void prepare_to_write(const MarkFiles& files) {
  std::error_code error;
  std::filesystem::create_directories(files.folder, error);
  if (error) {
    throw_system_error(say({"cannot make the folder", "не удаётся создать папку"}), files.folder,
                       error.value());
  }
  for (const std::filesystem::path& path : {files.table, files.report}) {
    const OutputFile never_committed(path);
  }
}

std::vector<Mark> mark_with_progress(const Context& context,
                                     std::span<const Submission> submissions) {
  const Arguments& arguments = context.arguments();
  Console& console = context.console();
  std::map<classroom::Task, std::pair<check::Suite, runner::Settings>> setups;
  for (const Submission& submission : submissions) {
    const Exercise& exercise = *submission.task;
    if (setups.contains(&exercise)) continue;
    setups[&exercise] = {
        make_suite(exercise, suite_options(exercise, arguments), context.monitor()),
        run_settings(exercise, arguments, !arguments.has(no_sandbox))};
  }
  const auto check = [&](const Submission& submission, const Monitor& monitor) {
    // Less than for one program, since a class has dozens of wrong ones.
    constexpr std::chrono::seconds shrink_budget{8};
    const auto& [suite, settings] = setups.at(submission.task);
    const runner::Solution solution(arguments.operands().front() / submission.file, settings);
    return check_solution(*submission.task, suite, solution, {shrink_budget}, monitor);
  };
  std::vector<Mark> marks = mark_all(submissions, check, context.threads(), context.monitor());
  console.clear_progress();
  for (const Mark& mark : marks) {
    if (mark.report) continue;
    warn_about_file(console, mark.submission.file,
                    say({"not checked: {}", "не проверен: {}"}, mark.obstacle));
  }
  return marks;
}

ExitCode run_mark(Context& context) {
  const Arguments& arguments = context.arguments();
  Console& console = context.console();
  if (!arguments.has(marks_folder)) throw MissingArgument();
  const MarkFiles files(*arguments.text(marks_folder));

  catch_interrupts();
  ClassFolder folder = find_submissions(context, files);
  if (!arguments.has(no_sandbox)) insist_on_sandbox();
  prepare_to_write(files);

  std::vector<Mark> marks = mark_with_progress(context, folder.submissions);
  const bool checked_any =
      std::ranges::any_of(marks, [](const Mark& mark) { return mark.report.has_value(); });
  const classroom::MarkSheet sheet = make_sheet(std::move(marks), std::move(folder.unplaced));
  const bool keeps_earlier = !checked_any && (exists(files.table) || exists(files.report));
  if (keeps_earlier) {
    console.warn(
        say({"no program could be checked, so the earlier marks are kept",
             "ни одну программу не удалось проверить, поэтому прежние результаты сохранены"}));
  } else {
    write_whole_file(files.table, to_csv(sheet, console.language()));
    write_whole_file(files.report, to_html(sheet, console.language()));
  }

  if (context.wants_json()) {
    console.print(to_json(sheet, console.language()));
  } else if (!keeps_earlier) {
    console.print(summary_of(sheet));
    console.print(say({"Table: {}\nReport: {}", "Таблица: {}\nОтчёт: {}"},
                      printable(files.table.string()), printable(files.report.string())));
  }
  return checked_any ? ExitCode::answered : ExitCode::cannot_answer;
}

}  // namespace

Command mark_command() {
  return {
      .name = "mark",
      .summary = {"mark the programs of a whole class", "проверить программы всего класса"},
      .details =
          {"Checks every program as 'check' does, each in a sandbox. Writes a table of pupils "
           "and tasks for Excel, and a page with the pupils grouped by mistake and each "
           "failing board drawn. A file whose pupil or task is in doubt is listed, and is "
           "not marked.",
           "Проверяет каждую программу, как check, но в песочнице. Записывает таблицу "
           "учеников и задач для Excel и страницу, где ученики сгруппированы по ошибкам и "
           "нарисованы поля, на которых программы ошиблись. Файлы, у которых не ясен ученик "
           "или задача, не проверяются и выводятся списком."},
      .operands = {class_operand},
      .options = {marks_folder, class_task, no_sandbox, options::seed, options::max_size,
                  options::run_time_limit, options::run_memory_limit, options::json},
      .examples = {"mark class --out marks", "mark homework --task L --out marks --max-size 20"},
      .run = run_mark,
  };
}

}  // namespace gridlore::cli
