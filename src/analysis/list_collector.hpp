#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "analysis/tallies.hpp"
#include "base/growth.hpp"

namespace gridlore {

/// Lists the results of complete pieces, each a Region or derived from one, in reading order.
/// Most regions are completed in reading order. Only those that outlive a compaction need sorting.
template <class Piece>
class ListCollector {
 public:
  using Result = decltype(Piece().result());

  explicit ListCollector(const RegionOptions& options)
      : min_area_(least_area(options)), memory_(options.memory.shared_by(2)) {}

  void collect(std::span<const Piece> pieces) {
    for (const Piece& piece : pieces) {
      if (piece.area() >= min_area_) add(piece.result());
    }
  }

  void merge(const ListCollector& band) {
    for (const Result& region : band.in_order_) add(region);
    for (const Result& region : band.late_) add(region);
  }

  std::vector<Result> result() {
    std::ranges::sort(late_, {}, &Result::first);
    reserve_within(in_order_, in_order_.size() + late_.size(), memory_);
    // Merges from the back, which needs no third list.
    std::size_t unmoved = in_order_.size();
    in_order_.resize(unmoved + late_.size());
    for (auto out = in_order_.rbegin(); !late_.empty(); late_.pop_back()) {
      while (unmoved > 0 && late_.back().first < in_order_[unmoved - 1].first) {
        *out++ = in_order_[--unmoved];
      }
      *out++ = late_.back();
    }
    return std::move(in_order_);
  }

 private:
  void add(const Result& region) {
    auto& list = in_order_.empty() || in_order_.back().first < region.first ? in_order_ : late_;
    reserve_within(list, list.size() + 1, memory_);
    list.push_back(region);
  }

  Count min_area_;
  MemoryLimit memory_;
  std::vector<Result> in_order_;
  std::vector<Result> late_;
};

}  // namespace gridlore
