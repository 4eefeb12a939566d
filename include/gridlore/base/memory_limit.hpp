#pragma once

#include <cstdint>
#include <limits>

namespace gridlore {

/// How much a call may allocate for things that grow with the board's area.
struct MemoryLimit {
  std::uint64_t bytes = std::numeric_limits<std::uint64_t>::max();

  [[nodiscard]] static constexpr MemoryLimit megabytes(std::uint64_t count) {
    return count > MemoryLimit{}.bytes >> 20U ? MemoryLimit{} : MemoryLimit{count << 20U};
  }

  /// The limit for each of `parts` equal things that are held at once.
  [[nodiscard]] constexpr MemoryLimit shared_by(std::uint64_t parts) const {
    return {parts == 0 ? bytes : bytes / parts};
  }

  /// Throws ErrorCode::memory_limit unless `count` items of `item_bytes` each fit.
  void require(std::uint64_t count, std::uint64_t item_bytes = 1) const;
};

}  // namespace gridlore
