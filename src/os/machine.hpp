#pragma once

#include <cstdint>
#include <string>

// What the machine gives this process.

namespace gridlore {

/// The value of an environment variable; empty if it is not set.
[[nodiscard]] std::string environment(const char* name);

/// The machine's memory, or a container's limit if that is less.
[[nodiscard]] std::uint64_t usable_memory_bytes();

/// The cores that this process may run on, or a container's CPU quota if that is less.
[[nodiscard]] unsigned usable_cores();

}  // namespace gridlore
