#include <algorithm>

#include "check/boards.hpp"
#include "check/cases.hpp"
#include "check/generators.hpp"
#include "check/mistakes/catalogue.hpp"
#include "formats/text/cells.hpp"
#include "gridlore/analysis/flood.hpp"

namespace gridlore::check {
namespace {

bool is_right(const Task& task, const Problem& problem, const Run& run) {
  return judge(task, expected_output(task, problem), run) == Verdict::accepted;
}

/// The cells of the biggest piece that a flood fill visits in this task.
Count deepest_flood(const Task& task, const ShipProblem& problem) {
  if (problem.shot) return region_at(problem.board, *problem.shot).count_filled();
  GridRows rows(problem.board);
  return task.question == Question::room ? largest_space(rows, {Shape::any, 1}).area
                                         : summarize_regions(rows).largest;
}

void add_printing_mistakes(const Task& task, std::vector<Mistake>& mistakes) {
  const auto add = [&](std::string_view name, Phrase description,
                       const std::function<std::string(std::string)>& spoil) -> Mistake& {
    return mistakes.emplace_back(
        Mistake{name,
                description(),
                [=](const Problem& problem) {
                  return printing(spoil(normalized(task, expected_output(task, problem))));
                },
                {}});
  };
  const std::string sample = expected_output(task, examples(task).front());
  add("pasted-sample",
      {"prints the answer to the statement's first example, whatever the input",
       "при любом вводе печатает ответ на первый пример из условия"},
      [sample](const std::string&) { return std::string(sample); });

  add("debug-print",
      {"has the right answer, but prints something else before it, such as a prompt or a debug "
       "line",
       "находит верный ответ, но печатает перед ним что-то ещё, например приглашение или отладку"},
      [](const std::string& right) { return "debug\n" + right; })
      .fits = [task](const Problem& problem, const Run& run) {
    const std::string right = normalized(task, expected_output(task, problem));
    const std::string given = '\n' + normalized(task, run.output);
    const bool repeats_answer = given.starts_with('\n' + right + '\n') && !text::is_integer(right);
    return !run.failure && !repeats_answer && given.ends_with(right) &&
           std::string_view("\n :=>").find(given[given.size() - right.size() - 1]) !=
               std::string_view::npos;
  };

  if (task.question != Question::shot && task.question != Question::knight) return;
  add("no-separators",
      {"prints everything on one line, with nothing in between",
       "печатает всё в одну строку без разделителей"},
      [](std::string right) {
        std::erase(right, '\n');
        return right;
      });
}

void add_memory_mistakes(const Task& task, std::vector<Mistake>& mistakes) {
  const auto fixed_array = [&](std::string_view name, Index side) {
    mistakes.push_back(
        {name,
         say({"crashes on any board with a side over {}, as when an array has that fixed size",
              "падает на любом поле со стороной больше {}, как бывает с массивом такого размера"},
             side),
         [=](const Problem& problem) {
           return is_within(problem, side) ? printing(expected_output(task, problem)) : crashing();
         },
         {}});
  };
  fixed_array("fixed-array-10", 10);
  fixed_array("fixed-array-50", 50);

  const bool has_big_floods = task.ships == Shape::any ||
                              (task.ships == Shape::rectangle && task.question != Question::room);
  if (!task.is_battleship() || !has_big_floods) return;
  constexpr Count python_depth = 1000;
  Catalogue<ShipProblem>(mistakes)
      .add("deep-recursion",
           {"calls itself once for each cell, and runs out of stack on a big piece; use a queue or "
            "a list of cells",
            "вызывает себя для каждой клетки, и на большой фигуре ей не хватает стека; нужна "
            "очередь или список клеток"},
           [task](const ShipProblem& problem) {
             if (deepest_flood(task, problem) < python_depth) {
               return printing(expected_output(task, problem));
             }
             return Run{.failure = Verdict::runtime_error, .errors = "RecursionError"};
           })
      .fits = [task](const Problem& problem, const Run& run) {
    const auto says = [&](std::string_view text) {
      return run.errors.find(text) != std::string::npos;
    };
    // On a small piece, the same error means a recursion that never ends.
    const bool is_deep = deepest_flood(task, std::get<ShipProblem>(problem)) > python_depth / 4;
    return is_right(task, problem, run) ||
           (is_deep && (says("RecursionError") || says("StackOverflowError")));
  };
}

void add_reading_mistakes(const Task& task, std::vector<Mistake>& mistakes) {
  Catalogue<ShipProblem> catalogue(mistakes);
  const auto misreading = [task](auto misread) {
    return [=](const ShipProblem& problem) {
      return expected_output(task, ShipProblem{misread(problem.board), {}});
    };
  };
  catalogue.add("newline-as-cell",
                {"reads each line end as if it were a cell, so the rows slip sideways",
                 "читает перевод строки как клетку, и строки поля съезжают"},
                misreading([](const BitGrid& board) {
                  const Size size = board.size();
                  return board_where(size, [&](Cell cell) {
                    const Cell read =
                        Size{size.rows, size.columns + 1}.cell_at(size.offset_of(cell));
                    return board[{read.row, read.column - 1}];
                  });
                }));
  catalogue.add("swapped-n-and-m",
                {"takes the first number for the columns and the second for the rows",
                 "принимает первое число за число столбцов, а второе — за число строк"},
                misreading([](const BitGrid& board) {
                  const Size swapped{board.size().columns, board.size().rows};
                  return board_where(swapped, [&](Cell cell) {
                    return board[board.size().cell_at(swapped.offset_of(cell))];
                  });
                }));
}

}  // namespace

void add_general_mistakes(const Task& task, std::vector<Mistake>& mistakes) {
  add_printing_mistakes(task, mistakes);
  if (task.is_battleship() || task.question == Question::line) add_memory_mistakes(task, mistakes);
  if (task.is_battleship() && task.question != Question::shot) add_reading_mistakes(task, mistakes);
}

}  // namespace gridlore::check
