#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridlore/grid/row_source.hpp"

namespace gridlore {

/// The rows of a caller's buffer of one byte a cell, such as a cv::Mat or a NumPy array, with no
/// copy of it. Any byte but 0 is filled. The buffer must outlive this object.
class ByteRows final : public RowSource {
 public:
  /// `stride` is the distance in bytes from one row to the next. It may be negative.
  ByteRows(const std::uint8_t* first_row, Size size, std::ptrdiff_t stride);

  [[nodiscard]] Index columns() const override { return size_.columns; }
  Row next() override;

 private:
  const std::uint8_t* first_row_;
  Size size_;
  std::ptrdiff_t stride_;
  Index next_ = 0;
  std::vector<Word> row_;
};

}  // namespace gridlore
