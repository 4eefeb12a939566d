#pragma once

#include "grid/simd/prelude.hpp"

// Kernels that turn bytes into packed rows, and back.

namespace gridlore::simd {

template <class Cpu>
Count count_cells(Row row) {
  Count cells = 0;
  for (const Word word : row) cells += Cpu::popcount(word);
  return cells;
}

template <class Cpu>
bool pack_text(std::span<const char> text, Alphabet alphabet, Word* row) {
  Word known = all_cells;
  for (; text.size() >= word_bits; text = text.subspan(word_bits), ++row) {
    *row = Cpu::equal_bytes(text.data(), alphabet.filled);
    known &= *row | Cpu::equal_bytes(text.data(), alphabet.free);
  }
  if (text.empty()) return known == all_cells;

  std::array<char, word_bits> padded{};
  padded.fill(alphabet.free);
  std::memcpy(padded.data(), text.data(), text.size());
  *row = Cpu::equal_bytes(padded.data(), alphabet.filled);
  return (known & (*row | Cpu::equal_bytes(padded.data(), alphabet.free))) == all_cells;
}

template <class Cpu>
void unpack_text(Row row, Alphabet alphabet, std::span<char> text) {
  for (; text.size() >= word_bits; text = text.subspan(word_bits), row = row.subspan(1)) {
    Cpu::spell_word(row.front(), alphabet, text.data());
  }
  if (text.empty()) return;

  std::array<char, word_bits> padded{};
  Cpu::spell_word(row.front(), alphabet, padded.data());
  std::memcpy(text.data(), padded.data(), text.size());
}

template <class Cpu>
void pack_below(std::span<const std::uint8_t> bytes, std::uint8_t limit, Word* row) {
  for (; bytes.size() >= word_bits; bytes = bytes.subspan(word_bits), ++row) {
    *row = Cpu::bytes_below(bytes.data(), limit);
  }
  if (bytes.empty()) return;

  std::array<std::uint8_t, word_bits> padded{};
  padded.fill(UINT8_MAX);  // Below no limit.
  std::memcpy(padded.data(), bytes.data(), bytes.size());
  *row = Cpu::bytes_below(padded.data(), limit);
}

}  // namespace gridlore::simd
