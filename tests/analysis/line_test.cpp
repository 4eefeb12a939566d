#include "gridlore/analysis/line.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/boards.hpp"

namespace gridlore::test {
namespace {

using Cells = std::vector<Cell>;

static_assert(std::ranges::input_range<Line>);

Cells cells_of(const Line& line) {
  Cells cells;
  for (const Cell cell : line) cells.push_back(cell);
  return cells;
}

/// Rounds the true line at each step, after a nudge toward the end that wins ties.
Cells naive_line(Cell start, Cell end, Ties ties) {
  const bool toward_end = ties == Ties::end || (ties == Ties::left && end.column < start.column);
  const Index steps = std::max(std::abs(end.row - start.row), std::abs(end.column - start.column));
  Cells cells;
  for (Index step = 0; step <= steps; ++step) {
    const double along = (step + (toward_end ? 1e-6 : -1e-6)) / std::max(steps, 1);
    cells.push_back(
        {static_cast<Index>(std::lround(start.row + along * (end.row - start.row))),
         static_cast<Index>(std::lround(start.column + along * (end.column - start.column)))});
  }
  return cells;
}

TEST(Line, MatchesTheNaiveTwinInAllOctants) {
  constexpr Size field{25, 25};
  for (const Ties ties : {Ties::left, Ties::end, Ties::start}) {
    for (Count offset = 0; offset < field.area(); ++offset) {
      const Cell end = field.cell_at(offset);
      ASSERT_EQ(cells_of({{12, 12}, end, ties}), naive_line({12, 12}, end, ties)) << end;
    }
  }
}

TEST(Line, TiesLeftIsTheSameInBothDirections) {
  constexpr Size field{13, 13};
  for (Count offset = 0; offset < field.area(); ++offset) {
    Cells back = cells_of({field.cell_at(offset), {6, 6}});
    std::ranges::reverse(back);
    ASSERT_EQ(cells_of({{6, 6}, field.cell_at(offset)}), back);
  }
}

TEST(Line, EachTieRuleTakesItsCell) {
  EXPECT_EQ(cells_of({{0, 0}, {1, 2}, Ties::left})[1], (Cell{0, 1}));
  EXPECT_EQ(cells_of({{0, 0}, {1, 2}, Ties::start})[1], (Cell{0, 1}));
  EXPECT_EQ(cells_of({{0, 0}, {1, 2}, Ties::end})[1], (Cell{1, 1}));
}

TEST(Line, FilledEndsBlockIt) {
  EXPECT_EQ(trace_line(board("#.#.#"), {0, 4}, {0, 0}).blocked, (Cells{{0, 4}, {0, 2}, {0, 0}}));
}

TEST(Line, SqueezesBetweenTwoCornersUnlessForbidden) {
  const LineRules no_squeeze{.may_squeeze = false};
  EXPECT_TRUE(trace_line(board(".# #."), {0, 0}, {1, 1}).is_clear());
  EXPECT_EQ(trace_line(board(".# #."), {0, 0}, {1, 1}, no_squeeze).blocked,
            (Cells{{0, 1}, {1, 0}}));
  EXPECT_TRUE(trace_line(board(".# .."), {0, 0}, {1, 1}, no_squeeze).is_clear());
}

}  // namespace
}  // namespace gridlore::test
