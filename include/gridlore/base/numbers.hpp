#pragma once

#include <cstdint>

namespace gridlore {

/// A row or column number, from 0, or a length along one axis.
using Index = std::int32_t;

/// A number of cells or of regions.
using Count = std::uint64_t;

}  // namespace gridlore
