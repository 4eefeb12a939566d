#pragma once

#include <cstdint>
#include <string>

namespace gridlore::page {

/// A grey image of 4096×4096, whose dark parts look like islands.
[[nodiscard]] std::string terrain_as_pgm(std::uint64_t seed);

}  // namespace gridlore::page
