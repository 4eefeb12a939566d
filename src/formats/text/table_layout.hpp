#pragma once

#include "formats/text/cursor.hpp"
#include "formats/text/row_syntax.hpp"

namespace gridlore::text {

struct TableLayout {
  char separator = ' ';  ///< A space stands for any run of spaces and tabs.
  bool has_label_row = false;
  bool has_label_column = false;
  /// The first row's label, if only their counting up told the labels from cells.
  std::optional<Count> first_label;
};

/// Works out the layout from the first few lines. Fails if labels cannot be told from cells.
[[nodiscard]] TableLayout find_table_layout(Cursor& cursor, const Header& header);

}  // namespace gridlore::text
