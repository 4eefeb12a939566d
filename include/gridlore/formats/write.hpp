#pragma once

#include <string>

#include "gridlore/formats/bytes.hpp"
#include "gridlore/grid/bit_grid.hpp"

namespace gridlore {

/// Writes a line of `.` and `#` for each row, and no size.
void write_text(const BitGrid& grid, ByteSink& sink);

/// write_text(), to a string.
[[nodiscard]] std::string to_text(const BitGrid& grid);

}  // namespace gridlore
