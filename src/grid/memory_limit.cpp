#include "gridlore/grid/memory_limit.hpp"

#include "grid/format.hpp"

namespace gridlore {

void MemoryLimit::require(std::uint64_t count, std::uint64_t item_bytes) const {
  if (count <= bytes / item_bytes) return;
  throw Error(ErrorCode::memory_limit,
              say({"the board is too big to hold within the memory limit",
                   "поле слишком велико: оно не помещается в отведённую память"}));
}

}  // namespace gridlore
