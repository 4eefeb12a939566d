#pragma once

#include <vector>

#include "gridlore/analysis/regions.hpp"
#include "gridlore/analysis/space.hpp"
#include "gridlore/grid/bit_grid.hpp"

// The naive twins: a cell at a time, straight from the definitions, and sharing nothing with the
// engine but BitGrid.

namespace gridlore::naive {

struct Labels {
  std::vector<std::uint32_t> numbers;  ///< For each cell in reading order; 0 if it is free.
  std::vector<Region> regions;
};

[[nodiscard]] Labels label(const BitGrid& grid, Connectivity connectivity = Connectivity::four);

[[nodiscard]] Count largest_area(const std::vector<Region>& regions);

[[nodiscard]] BitGrid without_region(const BitGrid& grid, Cell cell,
                                     Connectivity connectivity = Connectivity::four);

[[nodiscard]] BitGrid dilated(const BitGrid& grid, Index reach);

[[nodiscard]] Count largest_space(const BitGrid& grid, Shape shape, Index clearance);

[[nodiscard]] bool is_free(const BitGrid& grid, Rect rect);

/// Each ship has the shape, and no two touch.
[[nodiscard]] bool is_legal(const BitGrid& grid, Shape shape);

}  // namespace gridlore::naive
