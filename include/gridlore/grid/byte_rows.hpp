#pragma once

#include <cstddef>
#include <cstdint>

#include "gridlore/grid/array_view.hpp"

namespace gridlore {

/// The rows of a caller's buffer of one byte a cell, which must outlive this object. Any byte but 0
/// is filled. An ArrayView does the same for any numbers, and can be read more than once.
class ByteRows final : public ArrayRows {
 public:
  /// `stride` is the distance in bytes from one row to the next. It may be negative.
  ByteRows(const std::uint8_t* first_row, Size size, std::ptrdiff_t stride)
      : ArrayRows(ArrayView(first_row, size, {.row = stride, .column = 1})) {}
};

}  // namespace gridlore
