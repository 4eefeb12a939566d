#include "grid/checks.hpp"

#include "base/format.hpp"

namespace gridlore {

void require_board_size(Size size) {
  if (size.rows < 0 || size.columns < 1) {
    throw Error(
        ErrorCode::bad_argument,
        say({"a board cannot be {}×{}", "поле не может быть {}×{}"}, size.rows, size.columns));
  }
  require_within_limits(static_cast<Count>(size.rows), static_cast<Count>(size.columns), {});
}

void require_within_limits(std::uint64_t rows, std::uint64_t columns, const Place& place) {
  if (rows <= max_rows && columns <= max_columns) return;
  throw Error(ErrorCode::limit,
              say({"the board is too big: the limits are {} rows and {} columns",
                   "поле слишком велико: допустимо не больше {} строк и {} столбцов"},
                  max_rows, max_columns),
              place);
}

void require_on_board(Cell cell, Size size) {
  if (size.contains(cell)) return;
  throw Error(ErrorCode::bad_argument,
              say({"cell ({}, {}) is off the board: expected a row from 0 to {} and a column from "
                   "0 to {}",
                   "клетка ({}, {}) вне поля: нужна строка от 0 до {} и столбец от 0 до {}"},
                  cell.row, cell.column, size.rows - 1, size.columns - 1));
}

void require_same_size(Size first, Size second) {
  if (first == second) return;
  throw Error(ErrorCode::bad_argument, say({"the boards differ in size: {}×{} and {}×{}",
                                            "размеры полей различаются: {}×{} и {}×{}"},
                                           first.rows, first.columns, second.rows, second.columns));
}

}  // namespace gridlore
