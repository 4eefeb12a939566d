#include "gridlore/analysis/regions.hpp"

#include <algorithm>

#include "analysis/sweep.hpp"
#include "analysis/tallies.hpp"
#include "base/growth.hpp"

namespace gridlore {
namespace {

// Collectors are shown unused labels too, as pieces of area 0, which this always leaves out.
Count least_area(const RegionOptions& options) {
  return std::max<Count>(options.min_area, 1);
}

class SummaryCollector {
 public:
  explicit SummaryCollector(const RegionOptions& options) : min_area_(least_area(options)) {}

  void collect(std::span<const AreaPiece> pieces) {
    RegionSummary summary = summary_;
    for (const AreaPiece piece : pieces) {
      summary.count += piece.area >= min_area_ ? 1 : 0;
      summary.largest = std::max(summary.largest, piece.area);
    }
    summary_ = summary;
  }

  void merge(const SummaryCollector& band) {
    summary_.count += band.summary_.count;
    summary_.largest = std::max(summary_.largest, band.summary_.largest);
  }

  [[nodiscard]] RegionSummary result() const {
    return summary_.count == 0 ? RegionSummary{} : summary_;
  }

 private:
  Count min_area_;
  RegionSummary summary_;
};

class LargestCollector {
 public:
  explicit LargestCollector(const RegionOptions& options) : area_to_match_(least_area(options)) {}

  void collect(std::span<const PlacedPiece> pieces) {
    for (const PlacedPiece& piece : pieces) {
      if (piece.area() >= area_to_match_) offer(piece.region());
    }
  }

  void merge(const LargestCollector& band) {
    if (band.best_ && band.best_->area >= area_to_match_) offer(*band.best_);
  }

  [[nodiscard]] std::optional<Region> result() const { return best_; }

 private:
  void offer(const Region& region) {
    if (best_ && best_->area == region.area && best_->first < region.first) return;
    best_ = region;
    area_to_match_ = region.area;
  }

  Count area_to_match_;
  std::optional<Region> best_;
};

/// Most regions are completed in reading order. Only those that outlive a compaction need sorting.
class ListCollector {
 public:
  explicit ListCollector(const RegionOptions& options)
      : min_area_(least_area(options)), memory_(options.memory.shared_by(2)) {}

  void collect(std::span<const PlacedPiece> pieces) {
    for (const PlacedPiece& piece : pieces) {
      if (piece.area() >= min_area_) add(piece.region());
    }
  }

  void merge(const ListCollector& band) {
    for (const Region& region : band.in_order_) add(region);
    for (const Region& region : band.late_) add(region);
  }

  std::vector<Region> result() {
    std::ranges::sort(late_, {}, &Region::first);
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
  void add(const Region& region) {
    auto& list = in_order_.empty() || in_order_.back().first < region.first ? in_order_ : late_;
    reserve_within(list, list.size() + 1, memory_);
    list.push_back(region);
  }

  Count min_area_;
  MemoryLimit memory_;
  std::vector<Region> in_order_;
  std::vector<Region> late_;
};

template <class Piece, class Collector>
auto collect(const AnyBoard& board, const RegionOptions& options, const Monitor& monitor) {
  return sweep(board, options, monitor, PieceTally<Piece, Collector>(Collector(options)))
      .collector()
      .result();
}

}  // namespace

Count count_regions(const AnyBoard& board, const RegionOptions& options, const Monitor& monitor) {
  if (options.min_area > 1) return summarize_regions(board, options, monitor).count;
  return sweep(board, options, monitor, CountTally{}).count();
}

RegionSummary summarize_regions(const AnyBoard& board, const RegionOptions& options,
                                const Monitor& monitor) {
  return collect<AreaPiece, SummaryCollector>(board, options, monitor);
}

std::optional<Region> largest_region(const AnyBoard& board, const RegionOptions& options,
                                     const Monitor& monitor) {
  return collect<PlacedPiece, LargestCollector>(board, options, monitor);
}

std::vector<Region> list_regions(const AnyBoard& board, const RegionOptions& options,
                                 const Monitor& monitor) {
  return collect<PlacedPiece, ListCollector>(board, options, monitor);
}

Count count_regions(RowSource& rows, const RegionOptions& options) {
  return count_regions(AnyBoard(rows), options);
}

RegionSummary summarize_regions(RowSource& rows, const RegionOptions& options) {
  return summarize_regions(AnyBoard(rows), options);
}

std::optional<Region> largest_region(RowSource& rows, const RegionOptions& options) {
  return largest_region(AnyBoard(rows), options);
}

std::vector<Region> list_regions(RowSource& rows, const RegionOptions& options) {
  return list_regions(AnyBoard(rows), options);
}

}  // namespace gridlore
