#pragma once

#include <optional>

#include "formats/text/cells.hpp"
#include "gridlore/grid/geometry.hpp"

// What may stand before the cells: titles, and the declaration of an array.

namespace gridlore::text {

struct Preamble {
  bool is_array = false;
  bool array_is_named = false;  ///< Words stand before it, which may hide its shape.
  bool has_title = false;
  std::optional<Size> declared_size;  ///< As in `int field[7][7] =`.
  bool title_has_corner = false;      ///< As in `,a,b,c`, which heads a table with row labels.
  Index named_columns = 0;            ///< How many labels such as `A B C` the last heading has.
};

/// Skips blank lines and titles. Stops at the start of a line, or at an array's first bracket.
Preamble skip_preamble(Cursor& cursor, const Legend& legend = board_legend);

}  // namespace gridlore::text
