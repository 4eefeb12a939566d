#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "gridlore/grid/row_source.hpp"

// The inner loops. Each is written once, as a template over a small per-processor layer
// (portable.cpp, avx2.cpp), and reached through a table that is chosen at run time.

namespace gridlore::simd {

/// Names a piece of a region. Pieces that turn out to be joined are united elsewhere.
using Label = std::uint32_t;

/// Kernels move eight values at a time, so they may touch this many past an array's end.
inline constexpr std::size_t slack = 16;

/// The two characters of a text board.
struct Alphabet {
  char free = '.';
  char filled = '#';
};

/// Two labels that a run has shown to be one region.
struct Merge {
  Label first;
  Label second;
};

/// What link_rows() notes about a batch of events that holds a merge.
struct MergeBatch {
  Word merges;
  Word up_starts;
  Word marks;
  const Label* up_label_before;
  const Label* label_before;
};

/// Two adjacent rows, each followed by a zero guard word. Labels are one per run, from the left.
struct RowPair {
  Row up;
  Row row;
  const Label* up_labels;  ///< With slack on both sides.
  Label* labels;           ///< Output, with slack.
  Merge* merges;           ///< Output: room for one per run of `up`.
  MergeBatch* scratch;     ///< Room for one per word, and one more.
  Label next_label;        ///< The label for the first run that has no contact.
};

struct RowLinks {
  std::size_t runs = 0;
  std::size_t merges = 0;
  Label next_label = 0;
};

/// A word of a row, and where the free stretches that leave it on each side end, counted from its
/// first column.
struct WordInRow {
  Word cells = 0;
  Index left_bound = 0;
  Index right_bound = 0;
};

/// For each column of a word, the tallest free rectangle that stands on the last row, made as wide
/// as it can be. Its sides are counted from the first column of the column's byte.
struct alignas(64) Skyline {
  /// A filled column has no rectangle: its top is no_top, and its sides are far away.
  static constexpr Index no_top = max_rows;
  static constexpr Index far_away = Index{1} << 29;

  Skyline() {
    top.fill(no_top);
    left.fill(far_away);
    right.fill(far_away);
  }

  std::array<Index, word_bits> top;
  std::array<Index, word_bits> left;   ///< Negated, so that a smaller number narrows on both sides.
  std::array<Index, word_bits> right;  ///< One past the last column.
};

struct Kernels {
  Count (*count_cells)(Row row);

  /// Packs one character a cell. False if any character is not of the alphabet.
  bool (*pack_text)(std::span<const char> text, Alphabet alphabet, Word* row);

  /// The inverse of pack_text; `text` has one character for each column.
  void (*unpack_text)(Row row, Alphabet alphabet, std::span<char> text);

  /// Packs one byte a cell; bytes under `limit` are filled.
  void (*pack_below)(std::span<const std::uint8_t> bytes, std::uint8_t limit, Word* row);

  /// Gives each run of a row the label of the first run that it touches above. See link_rows.hpp.
  RowLinks (*link_four)(const RowPair& rows);
  RowLinks (*link_eight)(const RowPair& rows);

  /// Writes each run's first column and one past its last, and returns how many numbers that is.
  /// The row ends with a guard word.
  std::size_t (*list_edges)(Row row, Index* edges);

  /// Writes for each cell its run's label, or 0 if it is free. `labels` has slack on both sides.
  void (*paint_runs)(Row row, const Label* labels, std::span<Label> cells);

  /// Moves the skyline of word number `word` down to row `row`, and keeps in `best` any larger
  /// rectangle that this ends. See skyline.hpp.
  void (*lower_skyline)(Skyline& skyline, std::size_t word, WordInRow cells, Index row, Rect& best);
};

[[nodiscard]] const Kernels& kernels();

[[nodiscard]] Kernels portable_kernels();
[[nodiscard]] Kernels avx2_kernels();  ///< On x86-64 only.

}  // namespace gridlore::simd
