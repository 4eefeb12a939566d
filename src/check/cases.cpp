#include "check/cases.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "check/boards.hpp"
#include "gridlore/formats/write.hpp"
#include "gridlore/games/fifteen_text.hpp"
#include "gridlore/games/knight.hpp"
#include "gridlore/tasks/answer.hpp"

namespace gridlore::check {
namespace {

std::string text_of(const ShipProblem& problem) {
  const auto& [board, shot] = problem;
  const std::string text =
      formatted("{} {}\n{}", board.size().rows, board.size().columns, to_text(board));
  return shot ? text + formatted("{} {}\n", shot->row + 1, shot->column + 1) : text;
}

std::string text_of(const KnightProblem& problem) {
  std::string text = formatted("{}\n", problem.squares.size());
  for (const Cell square : problem.squares) text += knight::square_name(square) + '\n';
  return text;
}

std::string text_of(const FifteenProblem& problem) {
  std::string text;
  for (const fifteen::Position* const position : {&problem.before, &problem.after}) {
    if (!text.empty()) text += '\n';
    int written = 0;
    for (const fifteen::Tile tile : position->tiles()) {
      text += formatted("{:02}{}", tile, ++written % position->size().columns == 0 ? "\n" : " ");
    }
  }
  return text;
}

std::string text_of(const LineProblem& problem) {
  const auto& [field, start, end] = problem;
  std::string text = formatted("{} {}\n", field.size().rows, field.size().columns);
  for (const char symbol : to_text(field)) {
    if (symbol == '\n') {
      text.back() = '\n';
    } else {
      text += symbol == '#' ? "1 " : "0 ";
    }
  }
  return text + formatted("{} {} {} {}\n", start.row, start.column, end.row, end.column);
}

/// Clear whichever way each tie goes, or blocked where there is no tie. So even a program that
/// breaks ties unevenly, as rounding to even does, gets the one answer.
bool is_free_of_ties(const LineProblem& problem) {
  const auto& [field, start, end] = problem;
  const std::vector<Cell> one = trace_line(field, start, end, {Ties::start}).blocked;
  const std::vector<Cell> other = trace_line(field, start, end, {Ties::end}).blocked;
  return (one.empty() && other.empty()) || std::ranges::find_first_of(one, other) != one.end();
}

std::vector<std::string> example_texts(const Task& task) {
  switch (task.question) {
    case Question::knight: return {"3 h1 b7 e4"};
    case Question::fifteen: {
      const std::string before = "1 2 3 4 5 6 0 8 9 10 7 11 13 14 15 12 ";
      return {before + "1 2 3 4 5 6 7 8 9 10 0 11 13 14 15 12",
              before + "1 2 3 4 5 6 11 8 9 10 7 0 13 14 15 12"};
    }
    case Question::line: return {"3 4 0100 0000 0010 0 0 1 3", "3 4 0010 0000 0010 0 0 1 3"};
    default: break;
  }
  std::string board = "4 5 ###.. #.#.. #.... #..##";
  if (task.ships == Shape::line) board = "4 5 ##..# ....# #...# ..#..";
  if (task.ships == Shape::rectangle) board = "4 5 ##..# ##... ..... ###..";
  if (task.question == Question::room) {
    return {task.ships == Shape::line ? "4 5 ##... ..... ..... #...."
                                      : "4 5 ##... ##... ..... ....."};
  }
  if (task.question == Question::shot) return {board + " 1 2"};
  if (task.question == Question::legal) return {board, "3 4 ##.. ..#. ..#."};
  return {board};
}

}  // namespace

std::string input_text(const Problem& problem) {
  return std::visit([](const auto& kind) { return text_of(kind); }, problem);
}

Size size_of(const Problem& problem) {
  if (const auto* const ships = std::get_if<ShipProblem>(&problem)) return ships->board.size();
  if (const auto* const line = std::get_if<LineProblem>(&problem)) return line->field.size();
  if (const auto* const pair = std::get_if<FifteenProblem>(&problem)) return pair->before.size();
  return {static_cast<Index>(std::get<KnightProblem>(problem).squares.size()), 1};
}

bool is_within(const Problem& problem, Index max_size) {
  const bool has_board =
      std::holds_alternative<ShipProblem>(problem) || std::holds_alternative<LineProblem>(problem);
  const Size size = size_of(problem);
  return !has_board || std::max(size.rows, size.columns) <= max_size;
}

std::string expected_output(const Task& task, const Problem& problem) {
  StringSink sink;
  answer(task, problem, sink);
  return sink.text();
}

bool is_fair(const Task& task, const Problem& problem) {
  if (const auto* const ships = std::get_if<ShipProblem>(&problem)) {
    return task.question == Question::legal || is_legal(ships->board, task.ships);
  }
  if (const auto* const knights = std::get_if<KnightProblem>(&problem)) {
    return !knights->squares.empty() && knights->squares.size() <= knight::chessboard.area();
  }
  const auto* const line = std::get_if<LineProblem>(&problem);
  return line == nullptr || is_free_of_ties(*line);
}

std::vector<Problem> examples(const Task& task) {
  std::vector<Problem> problems;
  for (const std::string& text : example_texts(task)) {
    MemorySource source(text);
    problems.push_back(read_problem(task, source));
  }
  return problems;
}

}  // namespace gridlore::check
