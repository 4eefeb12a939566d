#pragma once

#include <cstdint>
#include <optional>

#include "gridlore/grid/geometry.hpp"

// Facts about the machine and the terminal.

namespace gridlore {

enum class Stream : std::uint8_t { input, output, errors };

[[nodiscard]] bool is_terminal(Stream stream);

/// In characters. Nothing if the stream is no terminal, or one that does not know.
[[nodiscard]] std::optional<Size> terminal_size(Stream stream);

[[nodiscard]] std::uint64_t physical_memory_bytes();

/// The cores that this process may use.
[[nodiscard]] unsigned usable_cores();

}  // namespace gridlore
