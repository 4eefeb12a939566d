#pragma once

#include "gridlore/grid/bit_grid.hpp"

namespace gridlore {

/// Frees the side-connected region that holds `cell`. Returns false if the cell was free already.
/// The cell must be on the board. Linear in the region's cells, and usually in its words.
bool erase_region(BitGrid& grid, Cell cell);

/// The same, for either connectivity. If it is stopped, part of the region is left.
bool erase_region(BitGrid& grid, Cell cell, Connectivity connectivity, const Monitor& monitor = {});

/// A board of the same size with only the side-connected region that holds `cell`.
[[nodiscard]] BitGrid region_at(BitGrid grid, Cell cell);

/// The same, for any board and either connectivity. It holds two boards, at one bit a cell.
[[nodiscard]] BitGrid region_at(const AnyBoard& board, Cell cell,
                                Connectivity connectivity = Connectivity::four,
                                const Monitor& monitor = {});

/// What a paint bucket would cover: region_at() a filled cell, or all that is free and joined to a
/// free one.
[[nodiscard]] BitGrid flood_from(const AnyBoard& board, Cell cell,
                                 Connectivity connectivity = Connectivity::four,
                                 MemoryLimit memory = {}, const Monitor& monitor = {});

}  // namespace gridlore
