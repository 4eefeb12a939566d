#pragma once

#include "grid/simd/prelude.hpp"

// The largest free rectangle, with no stack and no branch on the data.
//
//     #..#...#     Each column keeps one rectangle. It stands on the last row, is as tall as the
//     .ooooo##     free cells of that column, and is as wide as that height allows. Here is the
//     #ooooo..     one for column 3.
//        ^
//
// The largest rectangle is one of these, since some column stops it from growing upward. A new row
// can only narrow a column's rectangle, to the free stretch that the column is in, or end it. That
// is a maximum and a minimum in each lane. A rectangle is measured just before a row changes it,
// so the caller may skip each word that is as it was in the row above.

namespace gridlore::simd {

/// For each lane of a byte, where its free stretch begins, if that is within the byte.
alignas(32) inline constexpr auto stretch_begins = tabulate<Index>([](unsigned byte,
                                                                      unsigned lane) {
  const unsigned filled = bits_through(byte, lane);
  return filled == 0 ? -Skyline::far_away : static_cast<Index>(std::bit_width(filled));
});

/// For each lane of a byte, one past the end of its free stretch, if that is within the byte.
alignas(32) inline constexpr auto stretch_ends = tabulate<Index>([](unsigned byte, unsigned lane) {
  const unsigned filled = byte >> lane << lane;
  return filled == 0 ? Skyline::far_away : std::countr_zero(filled);
});

template <class Cpu>
class SkylineWord {
 public:
  SkylineWord(const Skyline& skyline, std::size_t word)
      : first_column_(first_column_of(word)),
        top_(skyline.top + first_column_),
        left_(skyline.left + first_column_),
        right_(skyline.right + first_column_) {}

  /// Whether any rectangle may have more than `area` cells. Floats cannot overflow, and their
  /// rounding is allowed for, so this never misses one.
  [[nodiscard]] bool may_beat(Count area, Index row) const {
    Floats largest{};
    for (unsigned lane = 0; lane < word_bits; lane += width) {
      const Floats areas =
          __builtin_convertvector(row - load(top_ + lane), Floats) *
          __builtin_convertvector(load(right_ + lane) - load(left_ + lane), Floats);
      largest = Cpu::max(largest, areas);
    }
    constexpr float rounding_margin = 1 - 0x1p-21F;
    return Cpu::any(largest >= static_cast<float>(area + 1) * rounding_margin);
  }

  void measure(Rect& best, Index row) const {
    for (Index lane = 0; lane < word_bits; ++lane) {
      const Rect rect{top_[lane], left_[lane], row - top_[lane], right_[lane] - left_[lane]};
      if (rect.height > 0 && rect.area() > best.area()) best = rect;
    }
  }

  /// From left to right, carrying where the free stretch began.
  void narrow_from_left(const WordInRow& word, Index row) const {
    Lanes bound = Lanes{} + word.left_bound;
    Lanes column = Lanes{} + first_column_;
    const Lanes this_row = Lanes{} + row;
#pragma GCC unroll 8
    for (unsigned index = 0; index < sizeof(Word); ++index, column += Index{lane_count}) {
      const std::size_t byte = byte_of(word.cells, index);
      for (unsigned part = 0; part < lane_count; part += width) {
        const unsigned lane = index * lane_count + part;
        const Lanes filled = load(&lane_masks[byte][part]);
        const Lanes begin = Cpu::max(bound, column + load(&stretch_begins[byte][part]));
        store(left_ + lane, Cpu::max(load(left_ + lane), begin) & ~filled);
        store(top_ + lane, Cpu::min(load(top_ + lane), this_row) | (filled & Skyline::no_top));
      }
      bound = Cpu::max(bound, column + stretch_begins[byte].back());
    }
  }

  /// From right to left, carrying where the free stretch ends.
  void narrow_from_right(const WordInRow& word) const {
    Lanes bound = Lanes{} + word.right_bound;
    Lanes column = Lanes{} + (first_column_ + word_bits);
#pragma GCC unroll 8
    for (unsigned index = sizeof(Word); index > 0; --index) {
      const std::size_t byte = byte_of(word.cells, index - 1);
      column -= Index{lane_count};
      for (unsigned part = 0; part < lane_count; part += width) {
        const unsigned lane = (index - 1) * lane_count + part;
        const Lanes end = Cpu::min(bound, column + load(&stretch_ends[byte][part]));
        const Lanes unbounded = load(&lane_masks[byte][part]) & Skyline::far_away;
        store(right_ + lane, Cpu::min(load(right_ + lane), end) | unbounded);
      }
      bound = Cpu::min(bound, column + stretch_ends[byte].front());
    }
  }

 private:
  using Lanes = typename Cpu::Lanes;
  using Floats = typename Cpu::Floats;
  static constexpr unsigned width = sizeof(Lanes) / sizeof(Index);

  static Lanes load(const Index* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
  }

  static void store(Index* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

  Index first_column_;
  Index* top_;
  Index* left_;
  Index* right_;
};

template <class Cpu>
void lower_skyline(Skyline& skyline, std::size_t word, const WordInRow& cells, Index row) {
  const SkylineWord<Cpu> columns(skyline, word);
  if (columns.may_beat(skyline.best.area(), row)) columns.measure(skyline.best, row);
  const WordInRow unaliased = cells;
  columns.narrow_from_left(unaliased, row);
  columns.narrow_from_right(unaliased);
}

}  // namespace gridlore::simd
