#include "check/statement.hpp"

#include "base/notation.hpp"
#include "base/prose.hpp"
#include "cli/checking.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/task_operand.hpp"

namespace gridlore::cli {
namespace {

void list_tasks(const Context& context) {
  Console& console = context.console();
  if (context.wants_json()) {
    const auto to_json = [&](const Task& task) {
      return Json::object(
          {{"task", task.name}, {"title", check::title_of(task).in(console.language())}});
    };
    console.print(Json::object({{"tasks", Json::array(all_tasks(), to_json)}}));
    return;
  }
  for (const Task& task : all_tasks()) {
    console.print(say({"{:<9}{}", "{:<9}{}"}, task.name, check::title_of(task)));
  }
}

Json statement_as_json(const Task& task, const check::Statement& statement, Language language) {
  const auto to_json = [](const check::Example& example) {
    return Json::object({{"input", example.input}, {"output", example.output}});
  };
  return Json::object({{"task", task.name},
                       {"title", statement.title.in(language)},
                       {"story", statement.story.in(language)},
                       {"input", statement.input.in(language)},
                       {"output", statement.output.in(language)},
                       {"examples", Json::array(statement.examples, to_json)}});
}

void print_statement(const Task& task, const check::Statement& statement, Console& console) {
  const Language language = console.language();
  console.print(say({"Task {}. {}", "Задача {}. {}"}, task.name, statement.title));
  for (const std::string_view paragraph : split(statement.story.in(language), "\n")) {
    console.write('\n' + wrapped(paragraph));
  }
  console.print(say({"\nInput:", "\nВходные данные:"}));
  console.write(wrapped(statement.input.in(language)));
  console.print(say({"\nOutput:", "\nВыходные данные:"}));
  console.write(wrapped(statement.output.in(language)));

  // Examples are not indented, so that they can be copied as they stand.
  int number = 0;
  for (const auto& [input, output] : statement.examples) {
    console.print(say({"\nExample {}, input:", "\nПример {}, ввод:"}, ++number));
    console.write(input);
    console.print(say({"\nExample {}, output:", "\nПример {}, вывод:"}, number));
    console.write(output);
  }
}

ExitCode run_statement(Context& context) {
  const Arguments& arguments = context.arguments();
  const Index max_size = suite_options(arguments).max_size;
  if (arguments.operands().empty()) {
    list_tasks(context);
    return ExitCode::answered;
  }

  const Task task = to_task(arguments.operands()[0]);
  const check::Statement statement = check::statement_of(task, max_size);
  Console& console = context.console();
  if (context.wants_json()) {
    console.print(statement_as_json(task, statement, console.language()));
  } else {
    print_statement(task, statement, console);
  }
  return ExitCode::answered;
}

}  // namespace

Command statement_command() {
  return {
      .name = "statement",
      .summary = {"list the exercises, or state one with examples",
                  "перечислить задачи или показать условие с примерами"},
      .details = {"Prints what a task asks, its input and output, its limits and examples. "
                  "Without TASK, lists all 18.",
                  "Выводит условие задачи, форматы ввода и вывода, ограничения и примеры. Без "
                  "TASK перечисляет все 18 задач."},
      .operands = {{task_operand.name, task_operand.help, Operand::Need::optional}},
      .options = {options::max_size, options::json},
      .examples = {"statement", "statement L --max-size 20 --lang ru"},
      .run = run_statement,
  };
}

}  // namespace gridlore::cli
