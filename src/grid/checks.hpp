#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "gridlore/grid/error.hpp"
#include "gridlore/grid/geometry.hpp"
#include "gridlore/grid/memory_limit.hpp"

// Checks that several modules make of their arguments. Each throws an Error.

namespace gridlore {

/// The size has at least one column, and is within the limits.
void require_board_size(Size size);

/// A size read from a file, or counted in one, is within the limits.
void require_within_limits(std::uint64_t rows, std::uint64_t columns, const Place& place);

void require_on_board(Cell cell, Size size);

void require_same_size(Size first, Size second);

/// Makes room for `count` items, growing geometrically but never past the limit.
template <class Item>
void reserve_within(std::vector<Item>& items, std::size_t count, MemoryLimit limit) {
  if (count <= items.capacity()) return;
  limit.require(count, sizeof(Item));
  items.reserve(std::clamp<std::size_t>(2 * items.capacity(), count, limit.bytes / sizeof(Item)));
}

}  // namespace gridlore
