#pragma once

#include <optional>

#include "exercises/boards/board_with_cells.hpp"
#include "gridlore/base/error.hpp"

namespace gridlore::exercises {

/// Says which numbers of the input are rows. `origin` is what its cells are counted from. Nothing
/// for a square board alone.
[[nodiscard]] std::optional<Message> caption_of_board(const BoardWithCells& problem, Index origin);

/// The part of that caption that is about the cells after the board.
[[nodiscard]] Message caption_of_cells(const std::vector<Cell>& cells, Index origin);

}  // namespace gridlore::exercises
