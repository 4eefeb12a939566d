#include "cli/solve/batch.hpp"

#include "base/notation.hpp"
#include "base/parallel.hpp"
#include "cli/solve/attempt.hpp"
#include "formats/text/cursor.hpp"
#include "gridlore/games/fifteen_text.hpp"
#include "os/interrupt.hpp"

namespace gridlore::cli {
namespace {

struct BatchLine {
  std::string text;
  Place place;
  std::optional<Json> result;
};

std::vector<BatchLine> read_batch(ByteSource& source) {
  Input input(source);
  text::Cursor cursor(input);
  std::vector<BatchLine> lines;
  for (cursor.skip_any(" \t\n"); cursor.peek() != text::end_of_text; cursor.skip_any(" \t\n")) {
    BatchLine& line = lines.emplace_back(BatchLine{.place = cursor.place(cursor.spot())});
    while (!text::is_line_end(cursor.peek())) {
      line.text += cursor.take(' ') ? " " : cursor.take_word(" ");
    }
  }
  return lines;
}

fifteen::Position square_position(const BatchLine& line) {
  try {
    MemorySource source(line.text);
    fifteen::Position position = fifteen::read_position(source);
    if (position.size().rows == position.size().columns) return position;
    throw Error(ErrorCode::bad_input,
                say({"found {} tiles, expected a square number of them",
                     "фишек {}, а нужен полный квадрат"},
                    position.size().area()),
                {"", 1, 1});
  } catch (const Error& error) {
    throw Error(error.code(),
                say({"{}; a batch takes a whole position on each line",
                     "{}; в пакете каждая строка — целая позиция"},
                    error.cause()),
                {line.place.file, line.place.line, line.place.column + error.place().column - 1});
  }
}

}  // namespace

ExitCode solve_batch(Context& context) {
  const GoalChoice goals(context);
  Solvers solvers(context);
  std::vector<BatchLine> lines = read_batch(*context.open(context.arguments().file(0)));
  catch_interrupts();

  Console& console = context.console();
  std::mutex mutex;
  std::size_t printed = 0;
  bool has_bad_line = false;
  bool has_open_line = false;
  for_each_index(lines.size(), context.threads(), [&](std::size_t index) {
    if (interrupting_signal() != 0) return;
    BatchLine& line = lines[index];
    std::optional<Attempt> attempt;
    std::optional<Error> fault;
    try {
      const fifteen::Position start = square_position(line);
      attempt = solvers.attempt(start, goals.for_size(start.size(), line.place));
    } catch (const Error& error) {
      if (error.code() != ErrorCode::bad_input) throw;
      fault = error;
    }

    const std::scoped_lock lock(mutex);
    if (fault) console.write(fault->describe(console.language()) + '\n', Stream::errors);
    has_bad_line = has_bad_line || fault;
    has_open_line = has_open_line || (attempt && !attempt->is_answered());
    line.result = fault ? Json::object({{"error", fault->what()}}) : attempt->json();
    for (; printed < lines.size() && lines[printed].result; ++printed) {
      console.print(*lines[printed].result);
    }
    console.flush();
  });
  if (printed < lines.size()) {
    console.print(say({"gridlore: stopped after {} of {} positions",
                       "gridlore: остановлено после позиции {} из {}"},
                      printed, lines.size()),
                  Stream::errors);
  }
  if (has_bad_line) return ExitCode::bad_input;
  return has_open_line || printed < lines.size() ? ExitCode::cannot_answer : ExitCode::answered;
}

}  // namespace gridlore::cli
