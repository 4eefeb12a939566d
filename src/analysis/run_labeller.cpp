#include "analysis/run_labeller.hpp"

#include <algorithm>
#include <utility>

#include "grid/bits.hpp"

namespace gridlore {

RunLabeller::RunLabeller(Index columns, Connectivity connectivity)
    : link_(connectivity == Connectivity::four ? kernels_->link_four : kernels_->link_eight) {
  const std::size_t most_runs = (to_size(columns) + 1) / 2;
  const std::size_t words = words_for(columns) + 1;
  for (LabelledRow* const row : {&above_, &current_}) {
    row->words.resize(words);
    row->storage.resize(most_runs + 2 * simd::slack);
  }
  merges_.resize(most_runs + 1);
  merge_batches_.resize(words + 2);
}

void RunLabeller::add_row(Row row) {
  std::swap(above_, current_);
  std::ranges::copy(row, current_.words.begin());
  const simd::RowLinks links = link_({.up = above_.words,
                                      .row = current_.words,
                                      .up_labels = above_.labels().data(),
                                      .labels = current_.labels().data(),
                                      .merges = merges_.data(),
                                      .scratch = merge_batches_.data(),
                                      .next_label = sets_.count()});
  current_.runs = links.runs;
  sets_.grow_to(links.next_label);
  for (const simd::Merge merge : std::span(merges_).first(links.merges)) {
    sets_.unite(merge.first, merge.second);
  }
  merges_seen_ += links.merges;
}

std::span<const Index> RunLabeller::edges() {
  const std::size_t count = 2 * current_.runs;
  if (edges_.size() < count + simd::slack) edges_.resize(count + simd::slack);
  kernels_->list_edges(current_.words, edges_.data());
  return {edges_.data(), count};
}

bool RunLabeller::is_crowded() const {
  // A compaction costs a step for each run, so it waits for many times that much waste: dead
  // labels, and merges of labels that are united already. On wide rows, memory sets it off sooner.
  constexpr std::size_t waste_per_run = 12;
  constexpr std::size_t cost_of_futile_merge = 8;
  constexpr std::size_t least_waste = 1024;
  constexpr std::size_t most_dead_labels = 65'536;
  const std::size_t runs = current_.runs + pinned_.size();
  const std::size_t waste =
      sets_.count() + cost_of_futile_merge * (merges_seen_ - sets_.unions().size());
  return waste > waste_per_run * runs + least_waste || sets_.count() > 2 * runs + most_dead_labels;
}

void RunLabeller::renumber_survivors() {
  if (new_labels_.size() < sets_.count()) new_labels_.resize(sets_.count(), complete);
  survivors_.resize(pinned_.size() + current_.runs + 1);
  Label survivor_count = 0;
  for (const std::span<Label> labels : {std::span(pinned_), current_.labels()}) {
    for (Label& label : labels) {
      const Label old_root = root(label);
      // `complete` is the greatest label, so a root not seen before takes the next one.
      label = std::min(new_labels_[old_root], survivor_count);
      new_labels_[old_root] = label;
      survivors_[survivor_count] = old_root;
      survivor_count += label == survivor_count ? 1 : 0;
    }
  }
  survivors_.resize(survivor_count);
}

void RunLabeller::forget_old_labels() {
  for (const Label old_root : survivors_) new_labels_[old_root] = complete;
  merges_seen_ = 0;
  sets_.reset(static_cast<Label>(survivors_.size()));
}

void RunLabeller::pin_row() {
  pinned_.assign(labels().begin(), labels().end());
}

void RunLabeller::attach(const RunLabeller& band) {
  const Label offset = sets_.count();
  sets_.grow_to(offset + band.label_count());
  for (std::size_t run = 0; run < band.pinned_.size(); ++run) {
    sets_.unite(labels()[run], offset + band.pinned_[run]);
  }
  merges_seen_ += band.pinned_.size();
  current_ = band.current_;
  for (Label& label : current_.labels()) label += offset;
}

}  // namespace gridlore
