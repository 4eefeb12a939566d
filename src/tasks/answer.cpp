#include "gridlore/tasks/answer.hpp"

#include <utility>

#include "base/format.hpp"
#include "gridlore/analysis/flood.hpp"
#include "gridlore/analysis/regions.hpp"
#include "gridlore/formats/write.hpp"
#include "gridlore/games/knight.hpp"

namespace gridlore {
namespace {

using battleship::Breach;

std::string line_with(Count number) {
  return std::to_string(number) + '\n';
}

std::string yes_or_no(bool yes) {
  return yes ? "YES\n" : "NO\n";
}

/// The four Battleship questions that need to see each row only once.
std::optional<Breach> answer_from_rows(const Task& task, RowSource& source, ByteSink& output,
                                       unsigned threads) {
  battleship::CheckedRows rows(source, task.ships);
  Count number = 0;
  if (task.question == Question::count) {
    number = count_regions(rows, {.threads = threads});
  } else if (task.question == Question::largest) {
    number = summarize_regions(rows, {.threads = threads}).largest;
  } else if (task.question == Question::room) {
    number = largest_space(rows, {.shape = task.ships, .clearance = 1, .threads = threads}).area;
  }
  const std::optional<Breach> breach = rows.finish();
  output.write(task.question == Question::legal ? yes_or_no(!breach) : line_with(number));
  return breach;
}

std::optional<Breach> answer_ships(const Task& task, ShipProblem problem, ByteSink& output,
                                   const AnswerOptions& options) {
  GridRows rows(problem.board);
  if (!problem.shot) return answer_from_rows(task, rows, output, options.threads);

  const std::optional<Breach> breach = battleship::find_breach(rows, task.ships);
  erase_region(problem.board, *problem.shot);
  if (task.prints_size && !options.omit_size) {
    output.write(formatted("{} {}\n", problem.board.size().rows, problem.board.size().columns));
  }
  write_text(problem.board, output);
  return breach;
}

}  // namespace

std::optional<Breach> answer(const Task& task, ByteSource& input, ByteSink& output,
                             const AnswerOptions& options) {
  if (task.is_battleship() && task.question != Question::shot) {
    return answer_from_rows(task, *open_board(input, options.read), output, options.threads);
  }
  return answer(task, read_problem(task, input, options.read), output, options);
}

std::optional<Breach> answer(const Task& task, Problem problem, ByteSink& output,
                             const AnswerOptions& options) {
  if (auto* const ships = std::get_if<ShipProblem>(&problem)) {
    return answer_ships(task, std::move(*ships), output, options);
  }
  if (const auto* const knights = std::get_if<KnightProblem>(&problem)) {
    for (const Cell square : knights->squares) {
      output.write(line_with(knight::attacks(square).size()));
    }
  } else if (const auto* const pair = std::get_if<FifteenProblem>(&problem)) {
    const auto move = fifteen::find_move(pair->before, pair->after);
    output.write(yes_or_no(std::holds_alternative<fifteen::Move>(move)));
  } else {
    const auto& [field, start, end] = std::get<LineProblem>(problem);
    output.write(yes_or_no(trace_line(field, start, end, options.line).is_clear()));
  }
  return std::nullopt;
}

std::string answer(std::string_view task, std::string_view input) {
  const std::optional<Task> known = find_task(task);
  if (!known) {
    throw Error(ErrorCode::bad_argument, say({"there is no task '{}'", "задачи «{}» нет"}, task));
  }
  MemorySource source(input);
  StringSink sink;
  answer(*known, source, sink);
  return sink.text();
}

}  // namespace gridlore
