#pragma once

#include "formats/text/cursor.hpp"
#include "formats/text/row_syntax.hpp"

namespace gridlore::text {

struct TableLayout {
  std::string separators;  ///< Each ends a field. A space stands for any run of spaces and tabs.
  bool has_label_row = false;
  bool has_label_column = false;
  /// The first row's label, if only their counting up told the labels from cells.
  std::optional<Count> first_label;
  bool is_packed = false;  ///< A field may hold several cells, as in `1 ..#`.

  [[nodiscard]] bool spaces_part_cells() const { return separators.ends_with(' '); }
};

/// Works out the layout from the first few lines. Fails if labels cannot be told from cells.
[[nodiscard]] TableLayout find_table_layout(Cursor& cursor, const Header& header);

}  // namespace gridlore::text
