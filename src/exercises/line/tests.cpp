#include "exercises/boards/small_boards.hpp"
#include "exercises/line/line.hpp"
#include "exercises/suite.hpp"
#include "grid/cells.hpp"

namespace gridlore::exercises {
namespace {

/// A field that is filled everywhere but under the line, whichever way its ties go.
BitGrid corridor(Size size, Cell start, Cell end) {
  BitGrid field = board_where(size, [](Cell) { return true; });
  for (const Ties ties : {Ties::start, Ties::end}) {
    for (const Cell cell : Line(start, end, ties)) field.set(cell, false);
  }
  return field;
}

Case random_line(Size size, Random& random) {
  const Cell start = random_cell(size, random);
  const Cell end = random_cell(size, random);
  if (random.chance(40)) return board_case(corridor(size, start, end), {start, end});
  BitGrid field = board_where(size, [&](Cell) { return random.chance(5); });
  if (random.chance(70)) field.set(random.pick(trace_line(field, start, end).cells));
  return board_case(field, {start, end});
}

}  // namespace

void LineExercise::add_tests(SuiteBuilder& suite) const {
  Random& random = suite.random();
  const auto add_clear_and_blocked = [&](Size size, Cell start, Cell end) {
    suite.add(board_case(corridor(size, start, end), {start, end}));
    BitGrid field(size);
    field.set(random.pick(trace_line(field, start, end).cells));
    suite.add(board_case(field, {start, end}));
  };
  // From corner to corner in all four ways, which over these sizes covers every octant and axis.
  const Index most = suite.max_size();
  std::vector<Size> sizes{{1, 1}, {2, 2}, {3, 3}, {most / 2 + 1, most}, {most, most / 3 + 1}};
  for (const Size size : {Size{1, 2}, {1, 3}, {2, 3}, {2, 4}, {3, 4}, {3, 6}, {5, 8}}) {
    sizes.insert(sizes.end(), {size, {size.columns, size.rows}});
  }
  for (const Size size : sizes) {
    for (const Cell start : {Cell{0, 0},
                             {0, size.columns - 1},
                             {size.rows - 1, 0},
                             {size.rows - 1, size.columns - 1}}) {
      add_clear_and_blocked(size, start,
                            {size.rows - 1 - start.row, size.columns - 1 - start.column});
    }
  }
  for (const auto& [side, count] : {std::pair(4, 40), {8, 60}, {20, 30}}) {
    for (int made = 0; made < count; ++made) {
      suite.add(random_line(suite.random_size(side), random));
    }
  }
  add_clear_and_blocked({most, most}, {most - 1, 0}, {0, most - 1});
  suite.balance([&] { return random_line(suite.random_size(8), random); });
}

std::vector<ShrinkPass> LineExercise::shrink_passes(const Case& problem) const {
  return board_shrink_passes(problem);
}

}  // namespace gridlore::exercises
