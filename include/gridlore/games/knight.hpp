#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridlore/grid/geometry.hpp"

namespace gridlore::knight {

inline constexpr Size chessboard{8, 8};

/// The cells that a knight on `cell` attacks, in reading order. The cell must be on the board.
[[nodiscard]] std::vector<Cell> attacks(Cell cell, Size board = chessboard);

/// Reads chess notation, where a1 is the bottom left cell and files run a to z, then aa, ab and
/// so on. Takes either case, and Cyrillic look-alikes. Gives nothing unless it names a cell.
[[nodiscard]] std::optional<Cell> parse_square(std::string_view name, Size board = chessboard);

/// The cell must be on the board.
[[nodiscard]] std::string square_name(Cell cell, Size board = chessboard);

}  // namespace gridlore::knight
