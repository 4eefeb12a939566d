#include <algorithm>
#include <array>

#include "exercises/boards/small_boards.hpp"
#include "exercises/ships/ships.hpp"
#include "exercises/suite.hpp"
#include "grid/cells.hpp"
#include "gridlore/analysis/flood.hpp"
#include "gridlore/games/battleship_rules.hpp"

namespace gridlore::exercises {
namespace {

/// Each is tried turned and mirrored too, where the task's rules allow it.
constexpr auto awkward_boards = std::to_array<std::string_view>({
    "#.# ###",  // A U.
    "##. .##",
    ".#. ###",
    "##. #.. ..#",  // An S, a T, and a bend with a neighbour.
    "### #.# ###",
    ".## #.# ###",  // A ring, and one closed only by a corner.
    "#.# ... #.#",
    "#.. ... ...",
    "... .#. ...",
    ".#. ... ...",
    "#.. ... ..#",
    "##.. ..##",
    "#.## #.##",
    "##.# ##.. ...#",
    "### #.. #.#",
    "#.#.# #####",
    "###. #..# ####",
    "#### #... #.## #..# ####",
    "##### #...# #.#.# #...# #####",  // A ship inside a ship.
    "##### #...# #.#.# #..## #####",  // The same, touching.
});

/// Noise, less a cell of each corner where two ships touch.
BitGrid random_free_ships(Size size, Index percent, Random& random) {
  BitGrid board = board_where(size, [&](Cell) { return random.chance(percent); });
  for (;;) {
    GridRows rows(board);
    const auto breach = battleship::find_breach(rows, Shape::any);
    if (!breach) return board;
    board.set(random.chance(50) ? breach->upper : breach->lower, false);
  }
}

BitGrid random_legal_board(Size size, Shape ships, Index percent, Random& random) {
  if (ships == Shape::any) return random_free_ships(size, percent, random);
  BitGrid board(size);
  const Index longest = random.pick(std::array{2, 3, 5, 12});
  for (Count tries = size.area() * static_cast<Count>(percent) / 100 + 1; tries > 0; --tries) {
    Size ship{random.between(1, std::min(longest, size.rows)),
              random.between(1, std::min(longest, size.columns))};
    if (ships == Shape::line) (random.chance(50) ? ship.rows : ship.columns) = 1;
    const Rect place{random.between(0, size.rows - ship.rows),
                     random.between(0, size.columns - ship.columns), ship.rows, ship.columns};
    if (!touches_filled(place, board)) board.fill(place);
  }
  return board;
}

/// The board with one cell changed so that it is no longer legal, if a few tries find such a cell.
BitGrid spoiled(BitGrid board, Shape ships, Random& random) {
  const bool prefers_adding = random.chance(60);
  for (int tries = 0; tries < 200; ++tries) {
    const Cell cell = random_cell(board.size(), random);
    if (tries < 100 && board[cell] == prefers_adding) continue;
    board.set(cell, !board[cell]);
    if (!is_legal(board, ships)) break;
    board.set(cell, !board[cell]);
  }
  return board;
}

class ShipCases {
 public:
  ShipCases(const ShipTask& task, SuiteBuilder& suite)
      : suite_(&suite), task_(task), random_(&suite.random()) {}

  void add_tiny() {
    for (const Size size : {Size{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}}) {
      for (Count number = 0; number < Count{1} << size.area(); ++number) {
        add(numbered_board(size, number));
      }
    }
  }

  void add_awkward() {
    for (const std::string_view picture : awkward_boards) {
      BitGrid board = parse_board(picture);
      for (int turn = 0; turn < 4; ++turn) {
        add(board);
        const BitGrid flipped = transposed(board);
        const Index last = flipped.size().columns - 1;
        if (turn == 0) add(flipped);
        board = board_where(flipped.size(),
                            [&](Cell cell) { return flipped[{cell.row, last - cell.column}]; });
      }
    }
  }

  void add_random() {
    const int share = task_.question == ShipQuestion::legal ? 2 : 1;  // Each brings a spoiled twin.
    for (const auto& [side, count] : {std::pair(4, 110), {6, 70}, {10, 40}, {16, 12}, {40, 4}}) {
      for (int made = 0; made < count; made += share) {
        add_with_twin(random_board(suite_->random_size(side)));
      }
    }
  }

  void add_biggest() {
    const Index side = suite_->max_size();
    const Size square{side, side};
    const auto ring_of = [side](Cell cell) {
      return std::min({cell.row, cell.column, side - 1 - cell.row, side - 1 - cell.column});
    };
    const auto is_on_snake = [side](Cell cell) {
      return cell.row % 2 == 0 || cell.column == (cell.row % 4 == 1 ? side - 1 : 0);
    };
    for (const Size size : {Size{1, side}, {side, 1}, square}) {
      add(BitGrid(size));
      add(board_where(size, [](Cell) { return true; }));
      add_with_twin(random_board(size));
    }
    add_with_twin(board_where(square, [](Cell cell) { return cell.row % 2 == 0; }));
    add_with_twin(board_where(square, [](Cell cell) { return cell.column % 2 == 0; }));
    add_with_twin(
        board_where(square, [](Cell cell) { return cell.row % 2 == 0 && cell.column % 2 == 0; }));
    add_with_twin(board_where(square, [&](Cell cell) { return ring_of(cell) % 2 == 0; }));
    add_with_twin(board_where(square, is_on_snake));
    add_with_twin(random_legal_board(square, task_.ships, 1, *random_));
  }

  void balance() {
    suite_->balance([this] {
      const BitGrid board = random_board(suite_->random_size(7));
      return board_case(random_->chance(50) ? spoiled(board, task_.ships, *random_) : board);
    });
  }

 private:
  BitGrid random_board(Size size) {
    const bool needs_room = task_.question == ShipQuestion::room;
    return random_legal_board(size, task_.ships,
                              needs_room ? random_->between(2, 16) : random_->between(15, 80),
                              *random_);
  }

  void add_with_twin(const BitGrid& board) {
    add(board);
    if (task_.question == ShipQuestion::legal) add(spoiled(board, task_.ships, *random_));
  }

  void add(const BitGrid& board) {
    suite_->add(task_.question == ShipQuestion::shot ? board_case(board, {aim(board)})
                                                     : board_case(board));
  }

  /// At a ship's first cell, its last, its middle, any of its cells, or anywhere. A big board is
  /// there for its big ships, so it is always hit.
  Cell aim(const BitGrid& board) {
    const std::vector<Cell> filled = filled_cells(board);
    constexpr Count big = 2000;
    if (filled.empty() || (board.size().area() < big && random_->chance(20))) {
      return random_cell(board.size(), *random_);
    }
    const std::vector<Cell> ship = filled_cells(region_at(board, random_->pick(filled)));
    return random_->pick(
        std::array{ship.front(), ship.back(), ship[ship.size() / 2], random_->pick(ship)});
  }

  SuiteBuilder* suite_;
  ShipTask task_;
  Random* random_;
};

}  // namespace

void ShipExercise::add_tests(SuiteBuilder& suite) const {
  ShipCases cases(task_, suite);
  cases.add_tiny();
  cases.add_awkward();
  cases.add_random();
  cases.add_biggest();
  if (task_.question == ShipQuestion::legal) cases.balance();
}

}  // namespace gridlore::exercises
