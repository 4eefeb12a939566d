#include "base/prose.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/solve/attempt.hpp"
#include "cli/solve/batch.hpp"
#include "explain/explanation.hpp"
#include "gridlore/games/fifteen_text.hpp"
#include "os/interrupt.hpp"

namespace gridlore::cli {
namespace {

constexpr Option steps_flag{
    "steps", "", {"show the board after each move", "показывать поле после каждого хода"}};
constexpr Option position_size{
    "size",
    "RxC",
    {"the shape of a position that is on one line; by default a square, or else one row",
     "форма позиции, записанной в одну строку; по умолчанию квадрат, а иначе один ряд"}};
constexpr Option batch_flag{
    "batch",
    "",
    {"read a square position from each line, and print a line of JSON for each",
     "читать по квадратной позиции из строки и выводить для каждой строку JSON"}};

Message headline(const Attempt& attempt) {
  if (attempt.obstacle) return say({"The position cannot be solved", "Позиция неразрешима"});
  if (!attempt.solution.moves) return say({"The position can be solved", "Позиция разрешима"});
  return say({"Moves in a shortest solution: {}", "Ходов в кратчайшем решении: {}"},
             attempt.solution.moves->size());
}

Message why_no_moves(const Attempt& attempt) {
  if (attempt.obstacle == fifteen::Obstacle::order) {
    return say(
        {"In a single row or column tiles cannot pass each other, and their order differs from the "
         "goal's.",
         "В одном ряду или столбце фишки не могут обогнать друг друга, а их порядок не тот, что в "
         "цели."});
  }
  if (attempt.obstacle) {
    return say(
        {"Its parity is wrong: it is one swap of two tiles away from a position that can be "
         "solved, and no slides make such a swap.",
         "У неё не та чётность: от разрешимой позиции она отличается обменом двух фишек, а "
         "сдвигами такой обмен не получить."});
  }
  if (attempt.is_too_big) {
    return say({"But shortest solutions stop at {} cells.",
                "Но кратчайшие решения ищутся только до {} клеток."},
               fifteen::most_solved_cells);
  }
  return say({"The search was stopped. It proved that a solution takes at least {} moves.",
              "Поиск остановлен. Доказано, что ходов нужно не меньше {}."},
             attempt.solution.progress.lower_bound);
}

void print_moves(fifteen::Position position, const std::vector<fifteen::Move>& moves,
                 const Context& context) {
  Console& console = context.console();
  const bool shows_steps = context.arguments().has(steps_flag);
  if (shows_steps) console.write('\n' + to_text(position));
  std::size_t number = 0;
  for (const fifteen::Move move : moves) {
    if (shows_steps) console.write("\n");
    console.print(say({"{:>2}. tile {} {}", "{:>2}. фишка {} {}"}, ++number, move.tile,
                      explain::describe(move.direction)));
    position.slide(move.direction);
    if (shows_steps) console.write(to_text(position));
  }
}

ExitCode run_fifteen_solve(Context& context) {
  const Arguments& arguments = context.arguments();
  arguments.forbid_together(batch_flag, steps_flag);
  arguments.forbid_together(batch_flag, position_size);
  arguments.forbid_together(batch_flag, options::picture);
  if (arguments.has(batch_flag)) return solve_batch(context);

  const GoalChoice goals(context);
  Solvers solvers(context);
  const auto file = context.open(arguments.file(0));
  const fifteen::Position start = fifteen::read_position(
      *file, arguments.has(position_size) ? arguments.size(position_size) : goals.fixed_size());
  catch_interrupts();
  const Attempt attempt =
      solvers.attempt(start, goals.for_size(start.size(), {file->name(), 1, 1}));
  if (context.wants_picture()) {
    draw::Picture picture = explain::picture_of_position(start);
    picture.title = headline(attempt);
    context.save(picture);
  }

  Console& console = context.console();
  if (context.wants_json()) {
    console.print(attempt.json());
    if (!attempt.is_answered()) console.print(why_no_moves(attempt), Stream::errors);
  } else {
    console.print(say({"{}×{}. {}.", "{}×{}. {}."}, start.size().rows, start.size().columns,
                      headline(attempt)));
    if (attempt.solution.moves) {
      print_moves(start, *attempt.solution.moves, context);
    } else {
      console.write(wrapped(why_no_moves(attempt).in(console.language())));
    }
  }
  return attempt.is_answered() ? ExitCode::answered : ExitCode::cannot_answer;
}

}  // namespace

Command fifteen_solve_command() {
  return {
      .name = "fifteen solve",
      .summary = {"find a provably shortest solution of a sliding puzzle",
                  "найти доказуемо кратчайшее решение пятнашек"},
      .details =
          {"Solves any board of up to 16 cells in the fewest moves, or tells why it cannot be "
           "solved. Thin boards such as 2×8 may take very long. A bigger board gets only its "
           "solvability. Ctrl-C stops the search, and gives the lower bound proved so far.",
           "Решает любую головоломку до 16 клеток за наименьшее число ходов или объясняет, почему "
           "решения нет. Узкие поля вроде 2×8 могут решаться очень долго. Для больших полей "
           "определяется только разрешимость. Ctrl-C останавливает поиск и выводит доказанную "
           "нижнюю оценку."},
      .operands = {{"FILE",
                    {"a row of tiles on each line, with 0 for the blank; by default stdin",
                     "в каждой строке ряд фишек, пустая клетка — 0; по умолчанию stdin"},
                    Operand::Need::optional,
                    FileUse::reads}},
      .options = {goal_option, position_size, tables_option, steps_flag, batch_flag,
                  search_time_limit, options::picture, options::json},
      .examples = {"fifteen solve position.txt --steps",
                   "fifteen solve many.txt --batch --goal blank-first --tables large"},
      .run = run_fifteen_solve,
  };
}

}  // namespace gridlore::cli
