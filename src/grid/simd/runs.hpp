#pragma once

#include "grid/simd/prelude.hpp"

// Kernels that go between a packed row and its runs.

namespace gridlore::simd {

template <class Cpu>
std::size_t list_edges(Row row, Index* edges) {
  std::size_t count = 0;
  Word before = 0;
  for (std::size_t word = 0; word < row.size(); ++word) {
    const Word changes = row[word] ^ left_neighbours(row[word], before);
    before = row[word];
    if (changes == 0) continue;
    Cpu::list_columns(changes, first_column_of(word), edges + count);
    count += Cpu::popcount(changes);
  }
  return count;
}

template <class Cpu>
void paint_runs(Row row, const Label* labels, std::span<Label> cells) {
  Word before = 0;
  for (const Word word : row) {
    const Word starts = run_starts(word, before);
    before = word;
    if (cells.size() < word_bits) {
      std::array<Label, word_bits> padded{};
      Cpu::paint_word(word, starts, labels, padded.data());
      std::memcpy(cells.data(), padded.data(), cells.size_bytes());
      return;
    }
    Cpu::paint_word(word, starts, labels, cells.data());
    labels += Cpu::popcount(starts);
    cells = cells.subspan(word_bits);
  }
}

}  // namespace gridlore::simd
