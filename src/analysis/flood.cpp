#include "gridlore/analysis/flood.hpp"

#include <vector>

#include "grid/bits.hpp"
#include "grid/checks.hpp"

namespace gridlore {
namespace {

/// The whole runs of `word` that hold one of `seeds`.
Word runs_holding(Word word, Word seeds) {
  // Rightward, a carry does it. Leftward takes doubling steps, so ask first if there is any need.
  Word runs = (((word + seeds) ^ word) & word) | seeds;
  if (((runs >> 1U) & word & ~runs) == 0) return runs;
  for (unsigned step = 1; step < word_bits; step *= 2) {
    runs |= (runs >> step) & word;
    word &= word >> step;
  }
  return runs;
}

/// Cells of one word that the flood has reached.
struct Front {
  Index row;
  std::uint32_t word;
  Word seeds;
};

/// Floods in waves. Unlike a stack, a wave stays as small as the flood's edge, and its words do
/// not depend on each other, so the processor overlaps their cache misses.
class Flood {
 public:
  explicit Flood(BitGrid& grid)
      : words_(grid.mutable_row(0).data()),
        stride_(words_for(grid.size().columns)),
        last_row_(grid.size().rows - 1) {}

  void run(Cell start) {
    std::vector<Front> wave{
        {start.row, static_cast<std::uint32_t>(word_of(start.column)), bit_of(start.column)}};
    std::vector<Front> next_wave;
    for (std::size_t count = 1; count != 0; wave.swap(next_wave)) {
      if (next_wave.size() < 4 * count) next_wave.resize(4 * count);
      if (count == 1) wave.front() = follow_corridor(follow_corridor(wave.front(), 1), -1);
      Front* next = next_wave.data();
      for (const Front front : std::span(wave).first(count)) next = spread(front, next);
      count = static_cast<std::size_t>(next - next_wave.data());
    }
  }

 private:
  /// Takes a lone front up or down for as long as it has no other way to go. A wave of one would
  /// wait for each step's cache miss, where this loop knows its next rows ahead.
  [[nodiscard]] Front follow_corridor(Front front, Index step) const {
    constexpr Word word_edges = Word{1} << 63U | 1U;
    const std::ptrdiff_t ahead = step * static_cast<std::ptrdiff_t>(stride_);
    for (Word* word = word_of_front(front); front.row > 0 && front.row < last_row_; word += ahead) {
      const Word runs = runs_holding(*word, front.seeds & *word);
      const Word onward = runs & word[ahead];
      if (onward == 0 || (runs & (word_edges | word[-ahead])) != 0) break;
      *word &= ~runs;
      front = {front.row + step, front.word, onward};
    }
    return front;
  }

  [[nodiscard]] Word* word_of_front(Front front) const {
    return words_ + to_size(front.row) * stride_ + front.word;
  }

  /// Frees what `front` reaches in its word, and appends up to four fronts in the words around.
  Front* spread(Front front, Front* next) const {
    Word* const word = word_of_front(front);
    const Word seeds = front.seeds & *word;
    if (seeds == 0) return next;
    const Word runs = runs_holding(*word, seeds);
    *word &= ~runs;

    const auto reach = [&](Front neighbour) {
      if (neighbour.seeds != 0) *next++ = neighbour;
    };
    if (front.row > 0) reach({front.row - 1, front.word, runs & *(word - stride_)});
    if (front.row < last_row_) reach({front.row + 1, front.word, runs & word[stride_]});
    if (front.word > 0) reach({front.row, front.word - 1, (runs << 63U) & word[-1]});
    if (front.word + 1 < stride_) reach({front.row, front.word + 1, (runs >> 63U) & word[1]});
    return next;
  }

  Word* words_;
  std::size_t stride_;
  Index last_row_;
};

}  // namespace

bool erase_region(BitGrid& grid, Cell cell) {
  require_on_board(cell, grid.size());
  if (!grid[cell]) return false;
  Flood(grid).run(cell);
  return true;
}

BitGrid region_at(BitGrid grid, Cell cell) {
  BitGrid others = grid;
  erase_region(others, cell);
  grid.subtract(others);
  return grid;
}

}  // namespace gridlore
