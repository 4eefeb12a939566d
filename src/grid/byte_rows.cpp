#include "gridlore/grid/byte_rows.hpp"

#include "grid/bits.hpp"
#include "grid/checks.hpp"
#include "grid/simd/kernels.hpp"

namespace gridlore {

ByteRows::ByteRows(const std::uint8_t* first_row, Size size, std::ptrdiff_t stride)
    : first_row_(first_row), size_(size), stride_(stride) {
  require_board_size(size);
  row_.resize(words_for(size.columns));
}

Row ByteRows::next() {
  if (next_ == size_.rows) return {};
  simd::kernels().pack_below({first_row_ + stride_ * next_++, to_size(size_.columns)}, 1,
                             row_.data());
  invert_row(row_, size_.columns, row_);
  return row_;
}

}  // namespace gridlore
