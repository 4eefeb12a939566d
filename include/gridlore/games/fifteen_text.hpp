#pragma once

#include <string>

#include "gridlore/formats/bytes.hpp"
#include "gridlore/games/fifteen.hpp"

namespace gridlore::fifteen {

/// The most that read_position() takes.
inline constexpr Count most_tiles = Count{1} << 24U;

/// Reads a row of tiles from each line; a square number of tiles on one line is a square. The
/// blank is 0, 00, `_`, `.`, `*`, or the number of cells where no other blank stands.
[[nodiscard]] Position read_position(ByteSource& source);

/// A row to a line, with 0 for the blank.
[[nodiscard]] std::string to_text(const Position& position);

}  // namespace gridlore::fifteen
