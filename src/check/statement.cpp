#include "check/statement.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "check/cases.hpp"
#include "check/suite.hpp"

namespace gridlore::check {
namespace {

Message in_sequence(const Message& first, std::string_view gap, const Message& second) {
  return say({"{}{}{}", "{}{}{}"}, first, gap, second);
}

struct ShapeWording {
  Message name;
  Message rule;
};

ShapeWording wording_of(Shape ships) {
  if (ships == Shape::line) {
    return {{"straight ships", "прямые корабли"},
            {"Every ship must be straight: all its cells lie in one row, or in one column.",
             "Каждый корабль должен быть прямым: все его клетки лежат в одной строке или в одном "
             "столбце."}};
  }
  if (ships == Shape::rectangle) {
    return {{"rectangular ships", "прямоугольные корабли"},
            {"Every ship must be a solid rectangle; a single cell is one too.",
             "Каждый корабль должен быть сплошным прямоугольником, хотя бы из одной клетки."}};
  }
  return {{"ships of any shape", "корабли любой формы"},
          {"A ship may have any shape: it may touch itself at a corner, or surround another.",
           "Форма корабля любая: он может касаться углом самого себя или окружать другой."}};
}

struct QuestionWording {
  Message name;
  Message request;
  Message output;
};

QuestionWording wording_of_shot(bool prints_size) {
  return {{"After a shot", "После выстрела"},
          {"One cell comes under fire. If it is part of a ship, all of that ship turns to water; "
           "a miss changes nothing. Show what is left.",
           "По одной из клеток стреляют. Если она принадлежит кораблю, он целиком становится "
           "водой; промах ничего не меняет. Покажите, что осталось."},
          prints_size ? Message{"A line with n and m, then the n rows of the board after the shot.",
                                "Строка с числами n и m, затем n строк поля после выстрела."}
                      : Message{"The n rows of the board after the shot, without its size.",
                                "Поле после выстрела: n строк, без размера."}};
}

QuestionWording wording_of_question(const Task& task) {
  switch (task.question) {
    case Question::count:
      return {{"How many ships", "Сколько кораблей"},
              {"How many ships are there?", "Сколько на нём кораблей?"},
              {"One integer: the number of ships.", "Одно целое число: сколько всего кораблей."}};
    case Question::largest:
      return {{"The largest ship", "Наибольший корабль"},
              {"How many cells has the largest ship?", "Какова площадь наибольшего корабля?"},
              {"One integer: the cells in the largest ship, or 0 if there is no ship.",
               "Одно целое число: площадь в клетках или 0, если кораблей нет."}};
    case Question::legal:
      return {
          {"Is the board legal", "Всё ли по правилам"},
          {"Does the given board keep these rules? One with no ship does.",
           "Соблюдены ли эти правила на данном поле? На поле без кораблей они соблюдены."},
          {"YES if the rules are kept, and NO if not.", "YES, если правила соблюдены, иначе NO."}};
    case Question::shot: return wording_of_shot(task.prints_size);
    default:
      return {{"Room for one more", "Место для ещё одного"},
              {"One more ship is to be added, and the rules must still hold. How many cells can "
               "it have at most? It may lie along the edge of the board.",
               "Нужно добавить ещё один корабль так, чтобы правила по-прежнему соблюдались. Какой "
               "наибольшей площади он может быть? Прилегать к краю поля можно."},
              {"One integer: the cells in the new ship, or 0 if none fits.",
               "Одно целое число: площадь нового корабля в клетках или 0, если места нет."}};
  }
}

Message size_line_wording(Index max_size) {
  return say({"The first line has n and m, the numbers of rows and of columns, each from 1 to {}.",
              "В первой строке записаны n и m — высота и ширина поля, каждая от 1 до {}."},
             max_size);
}

Statement battleship_statement(const Task& task, Index max_size) {
  const ShapeWording shape = wording_of(task.ships);
  const QuestionWording question = wording_of_question(task);
  const Message rules =
      say({"Each cell of a Battleship board is water or part of a ship. Filled cells that share "
           "a side belong to the same ship. {} Different ships must not touch, even at a corner.",
           "Каждая клетка поля для морского боя — вода или часть корабля. Занятые клетки с общей "
           "стороной относятся к одному кораблю. {} У разных кораблей не должно быть даже общего "
           "угла."},
          shape.rule);
  const Message promise{"The given board keeps these rules.",
                        "Данное поле составлено по правилам."};
  const Message request = task.question == Question::legal
                              ? question.request
                              : in_sequence(promise, " ", question.request);

  Message input = in_sequence(
      size_line_wording(max_size), " ",
      {"Then come n lines of m characters: a hash (#) for part of a ship, a dot (.) for water.",
       "За ней следуют n строк длины m, где решётка (#) — часть корабля, а точка (.) — вода."});
  if (task.question == Question::shot) {
    input = in_sequence(input, " ",
                        {"The last line has the row and the column of the shot. The top left cell "
                         "is in row 1, column 1.",
                         "В последней строке записаны строка и столбец выстрела. Левая верхняя "
                         "клетка стоит в строке 1 и столбце 1."});
  }
  return {.title = say({"{} ({})", "{} ({})"}, question.name, shape.name),
          .story = in_sequence(rules, "\n", request),
          .input = input,
          .output = question.output};
}

Statement knight_statement() {
  return {
      .title = {"A lone knight", "Конь на пустой доске"},
      .story = {"A knight leaps to the opposite corner of a block of 2×3 or 3×2 squares, and "
                "attacks every square that it can reach in one leap. It is put on several squares "
                "of an empty 8×8 board in turn. How many squares does it attack from each?",
                "Конь прыгает в противоположный угол прямоугольника 2×3 или 3×2 и бьёт все поля, "
                "куда может попасть одним прыжком. Его по очереди ставят на несколько полей "
                "пустой доски 8×8. Сколько полей он бьёт с каждого?"},
      .input = {"The first line has N, from 1 to 64. Then come N squares, one to a line, each "
                "written from a1 to h8: a letter for the column and a digit for the row.",
                "Сначала записано N, от 1 до 64. Затем перечислены N полей, по одному в строке, в "
                "виде от a1 до h8: буква столбца и номер ряда."},
      .output = {"For each square, in order, a line with the number of squares attacked.",
                 "Для каждого поля по порядку — строка с числом полей, которые бьёт конь."}};
}

Statement fifteen_statement() {
  return {
      .title = {"One move of the fifteen puzzle", "Один ход в пятнашках"},
      .story = {"A 4×4 box holds tiles numbered 1 to 15, and one cell is blank. In a move, a tile "
                "that shares a side with the blank slides into it. Does exactly one move lead "
                "from the first position to the second?",
                "В коробке 4×4 лежат фишки с номерами от 1 до 15, а одна клетка пуста. За ход в "
                "неё сдвигают фишку, соседнюю по стороне. Получается ли вторая позиция из первой "
                "ровно за один ход?"},
      .input =
          {"Two positions, with an empty line between them. Each is 4 lines of 4 two-digit numbers "
           "apart by spaces, and has every number from 00 to 15 once; 00 is the blank.",
           "Две позиции, между ними пустая строка. В каждой 4 строки по 4 числа из двух цифр через "
           "пробел, и все числа от 00 до 15 встречаются по разу; 00 — пустая клетка."},
      .output = {"YES if one move does it, and NO if not. Two equal positions give NO.",
                 "YES, если такой ход есть, иначе NO. Для одинаковых позиций ответ NO."}};
}

Statement line_statement(Index max_size) {
  return {
      .title = {"A clear line", "Свободная линия"},
      .story =
          {"A segment joins the centres of two cells of a field, and is drawn as Bresenham's "
           "algorithm draws it. If it is wider than it is tall, the line takes the cell "
           "nearest to the segment in each column; otherwise it does so in each row. Both "
           "ends are part of the line. Are all its cells free?\n"
           "Where two cells are equally near, take either: no test's answer depends on it.",
           "Отрезок соединяет центры двух клеток поля и рисуется по алгоритму Брезенхэма. "
           "Если его ширина больше высоты, в линию входит ближайшая к отрезку клетка каждого "
           "столбца, а иначе — каждой строки. Оба конца входят в линию. Все ли её клетки "
           "свободны?\n"
           "Из двух одинаково близких клеток берите любую: в тестах ответ от этого не зависит."},
      .input =
          in_sequence(size_line_wording(max_size), " ",
                      {"Then come n lines of m numbers apart by spaces: 0 for a free cell, 1 "
                       "for a filled one. The last line has the row and the column of the "
                       "start, then those of the end. The top left cell is in row 0, column 0.",
                       "За ней следуют n строк по m чисел через пробел: 0 — свободная "
                       "клетка, 1 — занятая. В последней строке записаны строка и столбец "
                       "начала, затем конца. Левая верхняя клетка стоит в строке 0 и "
                       "столбце 0."}),
      .output = {"YES if every cell of the line is free, and NO if not.",
                 "YES, если все клетки линии свободны, иначе NO."}};
}

Statement without_examples(const Task& task, Index max_size) {
  switch (task.question) {
    case Question::knight: return knight_statement();
    case Question::fifteen: return fifteen_statement();
    case Question::line: return line_statement(max_size);
    default: return battleship_statement(task, max_size);
  }
}

/// The usual examples, unless the limit rules them all out: then a test that keeps it.
std::vector<Problem> examples_within(const Task& task, Index max_size) {
  std::vector<Problem> shown = examples(task);
  std::erase_if(shown, [&](const Problem& problem) { return !is_within(problem, max_size); });
  if (shown.empty()) shown.push_back(make_suite(task, {.max_size = max_size}).back());
  return shown;
}

}  // namespace

Message title_of(const Task& task) {
  return without_examples(task, SuiteOptions{}.max_size).title;
}

Statement statement_of(const Task& task, Index max_size) {
  Statement statement = without_examples(task, max_size);
  for (const Problem& problem : examples_within(task, max_size)) {
    statement.examples.push_back({input_text(problem), expected_output(task, problem)});
  }
  return statement;
}

}  // namespace gridlore::check
