#include "check/shrink.hpp"

#include <algorithm>
#include <cmath>

#include "check/boards.hpp"
#include "check/cases.hpp"
#include "check/generators.hpp"
#include "grid/cells.hpp"
#include "gridlore/analysis/flood.hpp"

namespace gridlore::check {
namespace {

/// A board, and the cells on it that must stay: a shot, or a line's ends.
struct PinnedBoard {
  BitGrid board;
  std::vector<Cell> pins;
};

/// Consecutive rows or columns, or cells or squares of a list.
struct Stretch {
  Index first = 0;
  Index count = 0;

  [[nodiscard]] bool holds(Index index) const { return index >= first && index < first + count; }
};

/// A pin on a row or column that goes moves to the nearest one that stays.
PinnedBoard without(const PinnedBoard& from, Stretch rows, Stretch columns) {
  const Size size{from.board.size().rows - rows.count, from.board.size().columns - columns.count};
  const auto old_of = [](Index index, Stretch gone) {
    return index < gone.first ? index : index + gone.count;
  };
  const auto new_of = [](Index index, Stretch gone, Index length) {
    return std::min(index < gone.first ? index : std::max(index - gone.count, gone.first),
                    length - 1);
  };
  PinnedBoard rest{
      board_where(size,
                  [&](Cell cell) {
                    return from.board[{old_of(cell.row, rows), old_of(cell.column, columns)}];
                  }),
      {}};
  for (const Cell pin : from.pins) {
    rest.pins.push_back(
        {new_of(pin.row, rows, size.rows), new_of(pin.column, columns, size.columns)});
  }
  return rest;
}

class Shrinker {
 public:
  Shrinker(const Task& task, Problem& problem, const Test& still_fails,
           const std::function<bool()>& has_time)
      : task_(task), problem_(&problem), still_fails_(&still_fails), has_time_(&has_time) {}

  bool run() {
    for (Count before = steps_ + 1; before != steps_;) {
      before = steps_;
      if (task_.question == Question::knight) {
        drop_squares();
      } else if (task_.question == Question::fifteen) {
        sort_tiles();
      } else {
        shrink_board();
        if (before == steps_) drop_row_with_column();
        if (before == steps_) try_far_smaller_boards();
      }
    }
    return !is_late_;
  }

 private:
  bool offer(Problem candidate) {
    is_late_ = is_late_ || !(*has_time_)();
    if (is_late_ || !is_fair(task_, candidate) || !(*still_fails_)(candidate)) return false;
    *problem_ = std::move(candidate);
    ++steps_;
    return true;
  }

  bool offer(PinnedBoard candidate) {
    auto& [board, pins] = candidate;
    if (task_.question == Question::line) {
      return offer(LineProblem{std::move(board), pins[0], pins[1]});
    }
    return offer(
        ShipProblem{std::move(board), pins.empty() ? std::nullopt : std::optional(pins[0])});
  }

  [[nodiscard]] PinnedBoard current() const {
    if (const auto* const line = std::get_if<LineProblem>(problem_)) {
      return {line->field, {line->start, line->end}};
    }
    const auto& [board, shot] = std::get<ShipProblem>(*problem_);
    return {board, shot ? std::vector{*shot} : std::vector<Cell>{}};
  }

  [[nodiscard]] Size size() const { return size_of(*problem_); }

  /// Offers to drop halves of a list, then quarters, and so on down to single items, from the end.
  void drop_stretches(const std::function<Index()>& length, Index least_left,
                      const std::function<void(Stretch)>& drop) const {
    for (Index count = length() - least_left; count > 0; count = count > 1 ? (count + 1) / 2 : 0) {
      for (Index first = length() - count;
           first >= 0 && length() - count >= least_left && !is_late_;
           first = first > 0 && first < count ? 0 : std::min(first - count, length() - count)) {
        drop({first, count});
      }
    }
  }

  void shrink_board() {
    // A failure that comes from the size alone is quickest to pin down on an empty board.
    if (current().board.count_filled() > 0) offer(PinnedBoard{BitGrid(size()), current().pins});
    // Both sides in turn at first, or a big failure would end as a long, unreadable strip.
    while (std::min(size().rows, size().columns) > 8 && trim_longer_side()) {
    }
    drop_stretches([this] { return size().rows; }, 1,
                   [this](Stretch rows) { offer(without(current(), rows, {})); });
    drop_stretches([this] { return size().columns; }, 1,
                   [this](Stretch columns) { offer(without(current(), {}, columns)); });
    drop_stretches([this] { return static_cast<Index>(ships_of(current().board).size()); }, 0,
                   [this](Stretch gone) {
                     PinnedBoard rest = current();
                     Index index = 0;
                     for (const Region& ship : ships_of(rest.board)) {
                       if (gone.holds(index++)) erase_region(rest.board, ship.first);
                     }
                     offer(std::move(rest));
                   });
    drop_stretches([this] { return static_cast<Index>(current().board.count_filled()); }, 0,
                   [this](Stretch gone) {
                     PinnedBoard rest = current();
                     Index index = 0;
                     for (const Cell cell : filled_cells(rest.board)) {
                       rest.board.set(cell, !gone.holds(index++));
                     }
                     offer(std::move(rest));
                   });
  }

  bool trim_longer_side() {
    const auto [rows, columns] = size();
    const Index longer = std::max(rows, columns);
    const Stretch end{longer - longer / 4, longer / 4};
    return offer(rows >= columns ? without(current(), end, {}) : without(current(), {}, end));
  }

  /// Some failures need a square board, or a certain slope.
  void drop_row_with_column() {
    const Size whole = size();
    if (whole.rows < 2 || whole.columns < 2) return;
    for (const Index row : {0, whole.rows / 2, whole.rows - 1}) {
      for (const Index column : {0, whole.columns / 2, whole.columns - 1}) {
        if (offer(without(current(), {row, 1}, {column, 1}))) return;
      }
    }
  }

  /// Dropping things ends in a local minimum. Another, under half its size, may lie elsewhere.
  void try_far_smaller_boards() {
    constexpr Count most_cells = 12;
    constexpr int most_tries = 150;
    const Count cells = std::min(most_cells, (size().area() - 1) / 2);
    const std::size_t pins = current().pins.size();
    Random random(cells);
    for (int tries = 0; tries < most_tries && cells > 0; ++tries) {
      const Index short_side = random.between(1, static_cast<Index>(std::sqrt(cells)));
      Size shape{short_side, random.between(short_side, static_cast<Index>(cells) / short_side)};
      if (random.chance(50)) std::swap(shape.rows, shape.columns);
      const Index side = std::max(size().rows, size().columns);
      if (std::max(shape.rows, shape.columns) > side) continue;  // It might pass the suite's limit.
      const Count some = random.next();
      PinnedBoard candidate{numbered_board(shape, random.chance(50) ? some & random.next() : some),
                            {}};
      while (candidate.pins.size() < pins) candidate.pins.push_back(random_cell(shape, random));
      if (offer(std::move(candidate))) return;
    }
  }

  void drop_squares() {
    drop_stretches([this] { return size().rows; }, 1,
                   [this](Stretch gone) {
                     std::vector<Cell> squares = std::get<KnightProblem>(*problem_).squares;
                     squares.erase(squares.begin() + gone.first,
                                   squares.begin() + gone.first + gone.count);
                     offer(KnightProblem{squares});
                   });
  }

  /// The box cannot shrink, but a pair is easier to read when the first position is in order.
  void sort_tiles() {
    const auto [before, after] = std::get<FifteenProblem>(*problem_);
    std::vector<fifteen::Tile> new_numbers(before.tiles().size());
    fifteen::Tile next = 0;
    for (const fifteen::Tile tile : before.tiles()) {
      new_numbers[tile] = tile == fifteen::blank ? tile : ++next;
    }
    const auto renumbered = [&](const fifteen::Position& position) {
      std::vector<fifteen::Tile> tiles;
      for (const fifteen::Tile tile : position.tiles()) tiles.push_back(new_numbers[tile]);
      return fifteen::Position(position.size(), tiles);
    };
    if (renumbered(before) != before) offer(FifteenProblem{renumbered(before), renumbered(after)});
  }

  Task task_;
  Problem* problem_;
  const Test* still_fails_;
  const std::function<bool()>* has_time_;
  Count steps_ = 0;
  bool is_late_ = false;
};

}  // namespace

bool shrink(const Task& task, Problem& problem, const Test& still_fails,
            const std::function<bool()>& has_time) {
  return Shrinker(task, problem, still_fails, has_time).run();
}

}  // namespace gridlore::check
