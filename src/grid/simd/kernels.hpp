#pragma once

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

/// What link_rows() notes about a word in which some run has more than one contact.
struct MergeWord {
  Word merges;
  Word up_starts;
  Word marks;
  std::uint32_t up_runs_before;
  std::uint32_t runs_before;
};

/// Two adjacent rows, each followed by a zero guard word. Labels are one per run, from the left.
struct RowPair {
  Row up;
  Row row;
  const Label* up_labels;  ///< With slack on both sides.
  Label* labels;           ///< Output, with slack.
  Merge* merges;           ///< Output: room for one per run of `up`.
  MergeWord* scratch;      ///< Room for one per word.
  Label next_label;        ///< The label for the first run that has no contact.
};

struct RowLinks {
  std::size_t runs = 0;
  std::size_t merges = 0;
  Label next_label = 0;
};

/// Per column, the tallest free rectangle that stands on the last row, made as wide as it can be.
/// The arrays cover whole words.
struct Skyline {
  /// A filled column has no rectangle: its top is no_top, its left 0, and its right far_away.
  static constexpr Index no_top = max_rows;
  /// Far enough to lose against any real column, and safe to add a column to.
  static constexpr Index far_away = Index{1} << 29;

  Index* top;
  Index* left;
  Index* right;  ///< One past the last column.
  Rect best;
};

/// A word of a row, and the columns where the free stretches that leave it on each side end.
struct WordInRow {
  Word cells = 0;
  Index left_bound = 0;
  Index right_bound = 0;

  friend bool operator==(const WordInRow&, const WordInRow&) = default;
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

  /// Moves a word's columns of the skyline down to row `row`. See skyline.hpp.
  void (*lower_skyline)(Skyline& skyline, std::size_t word, const WordInRow& cells, Index row);
};

[[nodiscard]] const Kernels& kernels();

[[nodiscard]] Kernels portable_kernels();
[[nodiscard]] Kernels avx2_kernels();  ///< On x86-64 only.

}  // namespace gridlore::simd
