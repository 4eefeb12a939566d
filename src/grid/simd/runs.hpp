#pragma once

#include "grid/simd/prelude.hpp"

// Kernels that go between packed rows and their runs.

namespace gridlore::simd {

template <class Cpu>
void count_runs(Planes rows, std::size_t stride, std::span<RunIndex> counts) {
  for (RunIndex& count : counts) {
    Count runs = 0;
    for (std::size_t word = 0; word < stride; ++word) runs += Cpu::popcount(rows.starts(word));
    count = static_cast<RunIndex>(runs);
    rows = rows.after(stride);
  }
}

/// Where one run ends and the next begins, a column is listed twice.
template <class Cpu>
std::size_t list_edges_of_values(Planes row, std::size_t words, Index* edges) {
  std::size_t count = 0;
  for (std::size_t word = 0; word < words; ++word) {
    const Word starts = row.starts(word);
    const Word stops =
        left_neighbours(row.cells[word], *(row.cells + word - 1)) & (starts | ~row.cells[word]);
    for (Word either = starts | stops; either != 0; either &= either - 1) {
      edges[count] = edges[count + 1] = leftmost(either, word);
      count += (starts & stops & either & through_first(either)) != 0 ? 2U : 1U;
    }
  }
  return count;
}

template <class Cpu>
std::size_t list_edges(Planes row, std::size_t words, Index* edges) {
  if (row.has_values()) return list_edges_of_values<Cpu>(row, words, edges);
  std::size_t count = 0;
  Word before = 0;
  for (std::size_t word = 0; word < words; ++word) {
    const Word changes = row.cells[word] ^ left_neighbours(row.cells[word], before);
    before = row.cells[word];
    if (changes == 0) continue;
    Cpu::list_columns(changes, first_column_of(word), edges + count);
    count += Cpu::popcount(changes);
  }
  return count;
}

template <class Cpu>
void count_in_runs(const Word* cells, std::span<const Index> edges, Index* counts) {
  std::size_t word = 0;
  std::uint32_t in_earlier_words = 0;
  std::uint32_t before_run = 0;
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    for (; word < word_of(edges[edge]); ++word) in_earlier_words += Cpu::popcount(cells[word]);
    const std::uint32_t before_edge =
        in_earlier_words + Cpu::popcount(cells[word] & (bit_of(edges[edge]) - 1));
    // What a run's first edge writes, its second overwrites.
    counts[edge / 2] = static_cast<Index>(before_edge - before_run);
    before_run = before_edge;
  }
}

template <class Cpu>
void paint_runs(Planes rows, Size size, const Label* labels, Label* painted) {
  const std::size_t columns = to_size(size.columns);
  const std::size_t words = words_for(size.columns);
  const std::size_t area = to_size(size.rows) * columns;
  for (std::size_t row_start = 0; row_start < area; row_start += columns) {
    std::size_t cell = row_start;
    for (std::size_t word = 0; word < words; ++word, cell += word_bits) {
      const Word starts = rows.starts(word);
      // A row's last word may spill onto the next row, which is painted over it.
      if (cell + word_bits <= area) [[likely]] {
        Cpu::paint_word(rows.cells[word], starts, labels, painted + cell);
      } else {
        std::array<Label, word_bits> padded;
        Cpu::paint_word(rows.cells[word], starts, labels, padded.data());
        std::copy_n(padded.begin(), area - cell, painted + cell);
      }
      labels += Cpu::popcount(starts);
    }
    rows = rows.after(guarded_words(size.columns));
  }
}

}  // namespace gridlore::simd
