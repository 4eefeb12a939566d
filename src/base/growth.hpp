#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "gridlore/base/memory_limit.hpp"

// Vectors that may grow to gigabytes.

namespace gridlore {

/// Asks for large pages, where the system has them and the memory is large. Filling fresh memory
/// 4 KB at a time costs more in page faults than most of the work that fills it.
void prefer_large_pages(void* memory, std::size_t bytes);

/// Makes room for `count` items, growing geometrically but never past the limit.
template <class Item>
void reserve_within(std::vector<Item>& items, std::size_t count, MemoryLimit limit) {
  if (count <= items.capacity()) return;
  limit.require(count, sizeof(Item));
  std::vector<Item> roomier;
  roomier.reserve(std::clamp<std::size_t>(2 * items.capacity(), count, limit.bytes / sizeof(Item)));
  prefer_large_pages(roomier.data(), roomier.capacity() * sizeof(Item));
  roomier.assign(items.begin(), items.end());
  items = std::move(roomier);
}

}  // namespace gridlore
