#include "exercises/boards/board_with_cells.hpp"

#include "base/format.hpp"
#include "formats/board_reader.hpp"

namespace gridlore::exercises {
namespace {

Index to_index(const Trailer::Number& number, Index origin, Index length, const Message& axis) {
  if (number.value >= origin && number.value - origin < length) {
    return static_cast<Index>(number.value - origin);
  }
  throw Error(
      ErrorCode::bad_input,
      say({"{} {} is off the board, expected {} to {}", "{} {} вне поля: нужно от {} до {}"}, axis,
          number.value, origin, length - 1 + origin),
      number.place);
}

BoardWithCells read_with(Trailer trailer, Index origin, ByteSource& source,
                         const ReadOptions& options) {
  BoardWithCells result{BitGrid(*open_board(source, options, &trailer), options.memory), {}};
  const Size size = result.board.size();
  for (std::size_t at = 0; at < trailer.numbers.size(); at += 2) {
    result.cells.push_back(
        {to_index(trailer.numbers[at], origin, size.rows, say({"row", "строка"})),
         to_index(trailer.numbers[at + 1], origin, size.columns, say({"column", "столбец"}))});
  }
  return result;
}

}  // namespace

BoardWithCells read_board_and_shot(ByteSource& source, const ReadOptions& options) {
  return read_with({.length = 2,
                    .description = say({"the shot: a row and a column, from 1",
                                        "выстрел: строка и столбец, считая от 1"})},
                   1, source, options);
}

BoardWithCells read_board_and_cells(ByteSource& source, const ReadOptions& options,
                                    std::size_t count) {
  if (count == 0) return {read_board(source, options), {}};
  return read_with(
      {.length = 2 * count,
       .description = say({"the task's cells ({}): a row and a column for each, from 1",
                           "клетки задачи ({}): строка и столбец каждой, считая от 1"},
                          count)},
      1, source, options);
}

BoardWithCells read_field_and_ends(ByteSource& source, const ReadOptions& options, Ends ends) {
  return read_with({.length = 4,
                    .is_optional = ends == Ends::optional,
                    .description = say({"the line's ends: r0 c0 r1 c1, from 0",
                                        "концы линии: r0 c0 r1 c1, считая от 0"})},
                   0, source, options);
}

}  // namespace gridlore::exercises
