#pragma once

#include <optional>

#include "formats/row_builder.hpp"
#include "formats/text/cursor.hpp"
#include "grid/simd/kernels.hpp"

namespace gridlore::text {

/// Reads cells written with one character each. The first cell decides between `.#` and `01`.
class PackedCells {
 public:
  explicit PackedCells(Cursor& cursor) : cursor_(&cursor) {}

  /// Adds cells until the row is `limit` long, or the line or one of `stops` ends it.
  void read(RowBuilder& row, Index limit, std::string_view stops);

 private:
  void read_clean_pieces(RowBuilder& row, Index limit, simd::Alphabet alphabet);

  Cursor* cursor_;
  std::optional<simd::Alphabet> alphabet_;
};

}  // namespace gridlore::text
