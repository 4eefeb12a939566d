#include "base/growth.hpp"

#include <memory>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace gridlore {

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__)
  constexpr std::size_t large_page = std::size_t{2} << 20U;
  if (bytes < 4 * large_page || std::align(large_page, large_page, memory, bytes) == nullptr) {
    return;
  }
  ::madvise(memory, bytes / large_page * large_page, MADV_HUGEPAGE);  // A refusal costs only time.
#endif
}

}  // namespace gridlore
