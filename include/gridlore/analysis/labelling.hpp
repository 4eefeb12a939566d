#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridlore/analysis/regions.hpp"
#include "gridlore/grid/bit_grid.hpp"

namespace gridlore {

/// A region's place in list_regions(), from 1. Free cells, and regions left out, have 0.
using RegionNumber = std::uint32_t;

/// Knows the region of every cell of a grid, which must outlive it and stay unchanged. It keeps
/// four bytes for each run, which is an unbroken stretch of filled cells in a row.
class Labelling {
 public:
  /// Linear in the cells. Throws ErrorCode::limit if 32 bits cannot number the regions.
  explicit Labelling(const BitGrid& grid, const RegionOptions& options = {});
  explicit Labelling(BitGrid&&, const RegionOptions& = {}) = delete;
  Labelling(const BitGrid& grid, const RegionOptions& options, const Monitor& monitor);
  Labelling(BitGrid&&, const RegionOptions&, const Monitor&) = delete;

  [[nodiscard]] RegionNumber count() const { return count_; }

  /// Writes one row of the label image. `numbers` has an item for each column.
  void paint_row(Index row, std::span<RegionNumber> numbers) const;

 private:
  const BitGrid* grid_;
  std::vector<RegionNumber> run_numbers_;
  std::vector<std::size_t> first_runs_;  ///< For each row, where its runs begin in run_numbers_.
  RegionNumber count_ = 0;
};

/// The region number of every cell, in reading order.
[[nodiscard]] std::vector<RegionNumber> label_image(const BitGrid& grid,
                                                    const RegionOptions& options = {});

/// The same for any board. One that is not a BitGrid is first packed into one.
[[nodiscard]] std::vector<RegionNumber> label_image(const AnyBoard& board,
                                                    const RegionOptions& options = {},
                                                    const Monitor& monitor = {});

}  // namespace gridlore
