#include <algorithm>
#include <array>
#include <numeric>

#include "check/boards.hpp"
#include "check/generators.hpp"
#include "grid/cells.hpp"
#include "gridlore/analysis/line.hpp"
#include "gridlore/games/knight.hpp"

namespace gridlore::check {
namespace {

using Tiles = std::vector<fifteen::Tile>;

constexpr Size puzzle_box{4, 4};
constexpr Index puzzle_cells = 16;

Tiles shuffled_with_blank_at(Index blank, Random& random) {
  Tiles tiles(puzzle_cells - 1);
  std::iota(tiles.begin(), tiles.end(), 1);
  random.shuffle(tiles);
  tiles.insert(tiles.begin() + blank, fifteen::blank);
  return tiles;
}

Tiles swapped(Tiles tiles, Index first, Index second) {
  std::iter_swap(tiles.begin() + first, tiles.begin() + second);
  return tiles;
}

FifteenProblem pair_of(const Tiles& before, const Tiles& after) {
  return {{puzzle_box, before}, {puzzle_box, after}};
}

/// A field that is filled everywhere but under the line, whichever way its ties go.
BitGrid corridor(Size size, Cell start, Cell end) {
  BitGrid field = board_where(size, [](Cell) { return true; });
  for (const Ties ties : {Ties::start, Ties::end}) {
    for (const Cell cell : Line(start, end, ties)) field.set(cell, false);
  }
  return field;
}

LineProblem random_line(Size size, Random& random) {
  const Cell start = random_cell(size, random);
  const Cell end = random_cell(size, random);
  if (random.chance(40)) return {corridor(size, start, end), start, end};
  BitGrid field = board_where(size, [&](Cell) { return random.chance(5); });
  if (random.chance(70)) field.set(random.pick(trace_line(field, start, end).cells));
  return {field, start, end};
}

}  // namespace

void add_knight_cases(SuiteBuilder& suite) {
  std::vector<Cell> squares =
      filled_cells(board_where(knight::chessboard, [](Cell) { return true; }));
  suite.add(KnightProblem{squares});
  suite.add(KnightProblem{std::vector<Cell>(squares.size(), squares.back())});
  for (const Cell square : squares) suite.add(KnightProblem{{square}});
  for (const Index length : {2, 2, 2, 2, 3, 5, 9, 10, 11, 20, 33, 63, 64}) {
    suite.random().shuffle(squares);
    suite.add(KnightProblem{{squares.begin(), squares.begin() + length}});
  }
}

void add_fifteen_cases(SuiteBuilder& suite) {
  Random& random = suite.random();
  for (Index blank = 0; blank < puzzle_cells; ++blank) {
    const Tiles before = shuffled_with_blank_at(blank, random);
    const auto with_two_tiles_swapped = [&](const Tiles& tiles, Index hole) {
      const Index first = (hole + random.between(1, puzzle_cells - 2)) % puzzle_cells;
      return swapped(tiles, first, (first + 1) % puzzle_cells);
    };
    // Steps in reading order: no move, slides and those that wrap round a row, diagonals and jumps.
    for (const Index step : {0, 1, -1, 4, -4, random.pick(std::array{3, 5, -3, -5}),
                             random.pick(std::array{2, -2, 8, 12})}) {
      const Index source = (blank + step + puzzle_cells) % puzzle_cells;
      suite.add(pair_of(before, swapped(before, blank, source)));
    }
    const Index beside = blank ^ 1;
    const Tiles after_slide = swapped(before, blank, beside);
    suite.add(pair_of(before, with_two_tiles_swapped(before, blank)));
    suite.add(pair_of(before, with_two_tiles_swapped(after_slide, beside)));
    suite.add(pair_of(before, swapped(after_slide, beside, beside ^ 4)));  // Two slides.
  }
  suite.balance([&] {
    const Index blank = random.between(0, puzzle_cells - 1);
    const Tiles before = shuffled_with_blank_at(blank, random);
    return pair_of(before, swapped(before, blank, random.between(0, puzzle_cells - 1)));
  });
}

void add_line_cases(SuiteBuilder& suite) {
  Random& random = suite.random();
  const auto add_clear_and_blocked = [&](Size size, Cell start, Cell end) {
    suite.add(LineProblem{corridor(size, start, end), start, end});
    BitGrid field(size);
    field.set(random.pick(trace_line(field, start, end).cells));
    suite.add(LineProblem{field, start, end});
  };
  // From corner to corner in all four ways, which over these sizes covers every octant and axis.
  const Index most = suite.max_size();
  for (const Size size : {Size{1, 1},
                          {1, 2},
                          {2, 1},
                          {1, 3},
                          {3, 1},
                          {2, 2},
                          {2, 3},
                          {3, 2},
                          {3, 3},
                          {2, 4},
                          {4, 2},
                          {3, 4},
                          {4, 3},
                          {3, 6},
                          {6, 3},
                          {5, 8},
                          {8, 5},
                          {most / 2 + 1, most},
                          {most, most / 3 + 1}}) {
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

}  // namespace gridlore::check
