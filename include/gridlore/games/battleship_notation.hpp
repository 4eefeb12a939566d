#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gridlore/grid/geometry.hpp"

// Cells as players call them: a column's letter, and a row from 1 at the top.

namespace gridlore::battleship {

enum class Alphabet : std::uint8_t {
  latin,
  cyrillic,  ///< А Б В Г Д Е Ж З И К and on, without Ё, Й, Ъ, Ы and Ь.
};

/// In capitals. Past the alphabet's end it goes on as a spreadsheet does.
[[nodiscard]] std::string column_name(Index column, Alphabet alphabet);

/// "E5", or "Д5".
[[nodiscard]] std::string cell_name(Cell cell, Alphabet alphabet);

/// Takes either case, and the number first. Throws ErrorCode::bad_argument for a cell off the board
/// or in the other alphabet: Latin E and Cyrillic Е look alike, but are different columns.
[[nodiscard]] Cell parse_cell(std::string_view text, Size size, Alphabet alphabet);

}  // namespace gridlore::battleship
