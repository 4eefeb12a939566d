#pragma once

#include <memory>
#include <optional>

#include "formats/row_builder.hpp"
#include "formats/text/cursor.hpp"
#include "formats/text/preamble.hpp"

namespace gridlore::text {

/// One way to write rows of cells. Counting rows and columns is left to the caller.
class RowSyntax {
 public:
  RowSyntax() = default;
  RowSyntax(const RowSyntax&) = delete;
  RowSyntax& operator=(const RowSyntax&) = delete;
  virtual ~RowSyntax() = default;

  /// Goes to the next row. False if there is none.
  virtual bool find_row() = 0;

  /// Adds cells until the row ends, or is `limit` long.
  virtual void read_cells(RowBuilder& row, Index limit) = 0;

  /// Whether more cells follow in the same line, or in the same brackets.
  virtual bool has_more_cells() = 0;

  /// Whether those cells could begin another row, as when a board is all on one line.
  virtual bool may_wrap() = 0;

  /// Skips whatever closes the board.
  virtual void close() {}
};

/// What is known of a board before its first row.
struct Header {
  std::optional<Size> size;
  bool size_is_on_this_line = false;
  bool may_have_labels = true;
  Preamble preamble;
};

/// Whether the rows ahead are written as `##.#` or `1101`.
[[nodiscard]] bool looks_packed(const Preview& ahead, const Header& header);

[[nodiscard]] std::unique_ptr<RowSyntax> packed_syntax(Cursor& cursor, const Header& header);

/// Cells apart by spaces, tabs, commas or semicolons.
[[nodiscard]] std::unique_ptr<RowSyntax> table_syntax(Cursor& cursor, const Header& header);

/// An array of C, Python or JSON. The cursor is at its first bracket.
[[nodiscard]] std::unique_ptr<RowSyntax> array_syntax(Cursor& cursor, const Header& header);

}  // namespace gridlore::text
