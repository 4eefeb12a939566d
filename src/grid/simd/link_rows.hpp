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
// Only the order of these events matters, so the columns where nothing happens are squeezed out,
// and the events of several words are handled as one batch.
//
// So most runs only copy a label, eight at a time. Merges alone need a union-find, and they are
// rare: about one in 48 cells of pure noise, and none on a board of straight ships.

namespace gridlore::simd {

/// The masks of the drawing above, for one word after another.
template <class Cpu, Connectivity connectivity>
class ContactFinder {
 public:
  Events advance(Word up, Word row) {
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
    return {up_starts, marks, marks & ~contacts, contacts & ~marks};
  }

 private:
  Word up_before_ = 0;
  Word row_before_ = 0;
  Word carry_ = 0;
};

/// Takes a row's events a batch at a time, and writes its labels and its merges.
template <class Cpu>
class LabelWriter {
 public:
  explicit LabelWriter(const RowPair& rows)
      : rows_(&rows),
        up_labels_(rows.up_labels),
        labels_(rows.labels),
        noted_(rows.scratch),
        next_label_(rows.next_label) {}

  /// Not inlined, which leaves the registers to the loop over words.
  [[gnu::noinline]] void add(Word up_starts, Word marks, Word births, Word merges) {
    // Always written and not always kept, because a branch here would be a coin toss.
    *noted_ = {merges, up_starts, marks, up_labels_ - 1, labels_ - 1};
    noted_ += merges != 0 ? 1 : 0;

    Cpu::inherit_labels({up_starts, marks, births, merges}, up_labels_, next_label_, labels_);
    up_labels_ += Cpu::popcount(up_starts);
    labels_ += Cpu::popcount(marks);
    next_label_ += Cpu::popcount(births);
  }

  /// Looks up the two labels at each merge, and lists the pairs that differ.
  [[nodiscard]] RowLinks finish() const {
    Merge* out = rows_->merges;
    for (const MergeBatch& batch : std::span(rows_->scratch, noted_)) {
      for (Word merges = batch.merges; merges != 0; merges &= merges - 1) {
        const Word through_merge = merges ^ (merges - 1);
        const Merge merge{batch.up_label_before[Cpu::popcount(batch.up_starts & through_merge)],
                          batch.label_before[Cpu::popcount(batch.marks & through_merge)]};
        *out = merge;
        out += merge.first != merge.second ? 1 : 0;
      }
    }
    return {static_cast<std::size_t>(labels_ - rows_->labels),
            static_cast<std::size_t>(out - rows_->merges), next_label_};
  }

 private:
  const RowPair* rows_;
  const Label* up_labels_;
  Label* labels_;
  MergeBatch* noted_;
  Label next_label_;
};

template <class Cpu, Connectivity connectivity>
RowLinks link_rows(const RowPair& rows) {
  ContactFinder<Cpu, connectivity> finder;
  LabelWriter<Cpu> writer(rows);
  Events batch;
  std::uint32_t used = 0;
  const Word* up = rows.up.data();
  for (const Word word : rows.row) {
    const Events events = finder.advance(*up++, word);
    const Word places = events.any();
    const std::uint32_t width = Cpu::squeezed_width(places);
    if (used + width > word_bits) {
      writer.add(batch.up_starts, batch.marks, batch.births, batch.merges);
      batch = {};
      used = 0;
    }
    const std::uint32_t shift = used % word_bits;  // A full batch is only ever given nothing.
    batch.up_starts |= Cpu::squeeze(events.up_starts, places) << shift;
    batch.marks |= Cpu::squeeze(events.marks, places) << shift;
    batch.births |= Cpu::squeeze(events.births, places) << shift;
    batch.merges |= Cpu::squeeze(events.merges, places) << shift;
    used += width;
  }
  writer.add(batch.up_starts, batch.marks, batch.births, batch.merges);
  return writer.finish();
}

}  // namespace gridlore::simd
