#pragma once

#include <optional>

#include "gridlore/grid/bit_grid.hpp"

namespace gridlore {

/// The steps of cleaning a mask, in the order in which they are taken.
struct CleanOptions {
  bool fill_holes = false;    ///< A hole is free cells that cannot reach the edge by sides.
  Count min_area = 1;         ///< Smaller regions are freed.
  std::optional<Count> keep;  ///< So are all but that many largest; among equals, the later.
  Connectivity connectivity = Connectivity::four;  ///< Of the regions. It does not change holes.
  unsigned threads = 1;
  MemoryLimit memory;
};

struct CleanedMask {
  BitGrid cells;
  Count regions = 0;  ///< How many are left.
};

/// Linear in the cells. It holds one bit a cell, four bytes for each run, and up to 17 for each
/// region.
[[nodiscard]] CleanedMask clean(const AnyBoard& board, const CleanOptions& options,
                                const Monitor& monitor = {});

/// Only the first step, which spares counting the regions.
[[nodiscard]] BitGrid fill_holes(const AnyBoard& board, const CleanOptions& options = {},
                                 const Monitor& monitor = {});

}  // namespace gridlore
