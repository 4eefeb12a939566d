#include "gridlore/analysis/line.hpp"

#include <algorithm>
#include <cstdlib>

#include "grid/checks.hpp"

namespace gridlore {
namespace {

Index sign_of(std::int64_t number) {
  return static_cast<Index>(std::clamp<std::int64_t>(number, -1, 1));
}

}  // namespace

Line::Line(Cell start, Cell end, Ties ties) {
  const std::int64_t down = std::int64_t{end.row} - start.row;
  const std::int64_t across = std::int64_t{end.column} - start.column;
  const auto [minor, major] = std::minmax({std::abs(down), std::abs(across)});
  const bool ties_go_back = ties == Ties::start || (ties == Ties::left && across > 0);

  begin_.cell_ = start;
  begin_.diagonal_step_ = {sign_of(down), sign_of(across)};
  begin_.straight_step_ =
      std::abs(down) > std::abs(across) ? Cell{sign_of(down), 0} : Cell{0, sign_of(across)};
  begin_.cells_left_ = major + 1;
  // Starting half a cell in makes the drift round to the nearest cell; one less breaks ties back.
  begin_.drift_ = ties_go_back ? major - 1 : major;
  begin_.drift_per_step_ = 2 * minor;
  begin_.drift_per_cell_ = 2 * major;
}

Line::Iterator& Line::Iterator::operator++() {
  if (--cells_left_ == 0) return *this;
  drift_ += drift_per_step_;
  const bool diagonal = drift_ >= drift_per_cell_;
  if (diagonal) drift_ -= drift_per_cell_;
  const Cell step = diagonal ? diagonal_step_ : straight_step_;
  cell_ = {cell_.row + step.row, cell_.column + step.column};
  return *this;
}

LineTrace trace_line(const BitGrid& grid, Cell start, Cell end, LineRules rules) {
  require_on_board(start, grid.size());
  require_on_board(end, grid.size());
  LineTrace trace;
  Cell previous = start;
  for (const Cell cell : Line(start, end, rules.ties)) {
    const bool is_diagonal = cell.row != previous.row && cell.column != previous.column;
    const Cell beside{previous.row, cell.column};
    const Cell opposite{cell.row, previous.column};
    if (!rules.may_squeeze && is_diagonal && grid[beside] && grid[opposite]) {
      trace.blocked.insert(trace.blocked.end(), {beside, opposite});
    }
    if (grid[cell]) trace.blocked.push_back(cell);
    trace.cells.push_back(cell);
    previous = cell;
  }
  return trace;
}

}  // namespace gridlore
