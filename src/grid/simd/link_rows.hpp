#pragma once

#include "grid/simd/prelude.hpp"

// Links the runs of a row to the runs of the row above, a word at a time.
//
//     up         ##..#.##.......#
//     row        .######...##..##
//     contacts   .^..^.^........^   where two runs begin to touch
//     marks      .^..........^..^   one for each run: its first contact, or one past its end
//     births     ............^...   marks that are no contact: the run starts a new region
//     merges     ....^.^.........   contacts that are no mark: the run joins two regions
//
// One addition finds all the marks. Take the row's cells that are not contacts, and add 1 at the
// start of each run: the carry ripples along the run and stops at the first contact, or just past
// the end. Counting the starts of the upper runs up to a mark then tells whose label the run takes.
//
// So most runs only copy a label, eight at a time. Merges alone need a union-find, and they are
// rare: about one in 48 cells of pure noise, and none on a board of straight ships.

namespace gridlore::simd {

/// The masks of the drawing above, for one word after another.
template <class Cpu, Connectivity connectivity>
class ContactFinder {
 public:
  /// Returns the word's merges, and its other masks in `links`.
  Word advance(Word up, Word row, WordLinks& links) {
    const Word up_left = left_neighbours(up, up_before_);
    const Word row_left = left_neighbours(row, row_before_);
    const Word up_starts = up & ~up_left;
    const Word starts = row & ~row_left;
    up_before_ = up;
    row_before_ = row;

    // With corners counted, a run reaches one cell past its end.
    const Word contacts = connectivity == Connectivity::four
                              ? (starts & up) | (up_starts & row)
                              : (starts & (up | up_left)) | (up_starts & (row | row_left));
    const Word bare = row & ~contacts;
    // A carry comes in only within a run, so never onto a start.
    const Word sum = bare + (starts | carry_);
    carry_ = sum < bare ? 1 : 0;

    const Word marks = sum & ~bare;
    links = {up_starts, marks, marks & ~contacts};
    return contacts & ~marks;
  }

 private:
  Word up_before_ = 0;
  Word row_before_ = 0;
  Word carry_ = 0;
};

/// Looks up the two labels at each merge, and lists the pairs that differ.
template <class Cpu>
std::size_t list_merges(const RowPair& rows, std::span<const MergeWord> words) {
  Merge* out = rows.merges;
  for (const MergeWord& word : words) {
    const Label* const above = rows.up_labels + word.up_runs_before - 1;
    const Label* const below = rows.labels + word.runs_before - 1;
    for (Word merges = word.merges; merges != 0; merges &= merges - 1) {
      const Word through_merge = merges ^ (merges - 1);
      const Merge merge{above[Cpu::popcount(word.up_starts & through_merge)],
                        below[Cpu::popcount(word.marks & through_merge)]};
      *out = merge;
      out += merge.first != merge.second ? 1 : 0;
    }
  }
  return static_cast<std::size_t>(out - rows.merges);
}

template <class Cpu, Connectivity connectivity>
RowLinks link_rows(const RowPair& pair) {
  const RowPair rows = pair;  // A copy, which no store below can alias.
  ContactFinder<Cpu, connectivity> finder;
  MergeWord* noted = rows.scratch;
  std::uint32_t up_runs = 0;
  std::uint32_t runs = 0;
  Label next_label = rows.next_label;

  for (std::size_t word = 0; word < rows.row.size(); ++word) {
    WordLinks links{};
    const Word merges = finder.advance(rows.up[word], rows.row[word], links);
    if ((links.up_starts | links.marks) == 0) continue;

    // Always written and seldom kept, because a branch here would be a coin toss.
    *noted = {merges, links.up_starts, links.marks, up_runs, runs};
    noted += merges != 0 ? 1 : 0;

    Cpu::inherit_labels(links, rows.up_labels + up_runs, next_label, rows.labels + runs);
    up_runs += Cpu::popcount(links.up_starts);
    runs += Cpu::popcount(links.marks);
    next_label += Cpu::popcount(links.births);
  }
  return {runs, list_merges<Cpu>(rows, {rows.scratch, noted}), next_label};
}

}  // namespace gridlore::simd
