#pragma once

#include <cstdint>

#include "gridlore/base/error.hpp"
#include "gridlore/grid/geometry.hpp"

// Checks that several modules make of their arguments. Each throws an Error.

namespace gridlore {

/// The size has at least one column, and is within the limits.
void require_board_size(Size size);

/// A size read from a file, or counted in one, is within the limits.
void require_within_limits(std::uint64_t rows, std::uint64_t columns, const Place& place);

void require_on_board(Cell cell, Size size);

void require_same_size(Size first, Size second);

}  // namespace gridlore
