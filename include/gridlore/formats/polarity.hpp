#pragma once

#include <cstdint>

namespace gridlore {

/// How the filled cells of an image look.
enum class Polarity : std::uint8_t { dark, light };

}  // namespace gridlore
