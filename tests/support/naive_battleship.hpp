#pragma once

#include <string>
#include <vector>

#include "gridlore/grid/geometry.hpp"

// Battleship by brute force, on plain strings: a row for each line, of `.`, `o`, `x` and `#`.

namespace gridlore::naive {

using Ships = std::vector<Rect>;

/// Every arrangement on an empty board, once. Equal lengths must stand together.
[[nodiscard]] std::vector<Ships> arrangements(Size size, const std::vector<Index>& lengths);

/// What a player who shot at each known cell of `chart` would have been told.
[[nodiscard]] std::string chart_after(const Ships& ships, Size size, const std::string& chart);

}  // namespace gridlore::naive
