#pragma once

#include "gridlore/grid/row_source.hpp"

namespace gridlore {

/// The free rectangle with the most cells; empty if no cell is free. Among equals, one of those
/// that end highest. grid/simd/skyline.hpp explains the method.
[[nodiscard]] Rect largest_free_rectangle(RowSource& rows);

}  // namespace gridlore
