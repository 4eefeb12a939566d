#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "gridlore/grid/row_source.hpp"

namespace gridlore {

/// Distances in bytes, as NumPy gives them. Either may be negative or 0.
struct Strides {
  std::ptrdiff_t row = 0;     ///< From a cell to the one below it.
  std::ptrdiff_t column = 0;  ///< From a cell to the one on its right.
};

/// The type of an array's numbers, for a caller that learns it only at run time.
struct NumberType {
  enum class Kind : std::uint8_t {
    integer,   ///< Signed, unsigned or bool, of 1, 2, 4 or 8 bytes.
    floating,  ///< IEEE 754 of 2, 4 or 8 bytes, or long double.
  };

  Kind kind = Kind::integer;
  std::size_t bytes = 1;
};

template <class Number>
  requires std::is_arithmetic_v<Number>
inline constexpr NumberType number_type_of{
    std::is_integral_v<Number> ? NumberType::Kind::integer : NumberType::Kind::floating,
    sizeof(Number)};

/// A caller's array of numbers, such as a cv::Mat or a NumPy array, seen as a board with no copy of
/// it. Any number but 0 is filled. The numbers are in this machine's byte order, need no alignment,
/// and must outlive the view.
class ArrayView {
 public:
  /// `first` points to cell (0, 0). Throws ErrorCode::bad_argument for a null pointer, an unknown
  /// type, or strides that no array could have.
  ArrayView(const void* first, NumberType type, Size size, Strides strides);

  template <class Number>
  ArrayView(const Number* first, Size size, Strides strides)
      : ArrayView(first, number_type_of<Number>, size, strides) {}

  /// For rows that follow each other with no gaps.
  template <class Number>
  ArrayView(const Number* first, Size size)
      : ArrayView(first, size, gapless_strides(size, sizeof(Number))) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Strides strides() const { return strides_; }

 private:
  friend class ArrayRows;
  friend class HeldPlanes;

  /// Packs `count` numbers, and gives the place of the first NaN among them, or else `count`.
  using Packer = Index (*)(const std::byte* first, std::ptrdiff_t stride, Index count, Word* row);

  static Strides gapless_strides(Size size, std::size_t number_bytes);
  static Packer packer_for(NumberType type);

  /// Packs some rows, `stride` words apart.
  void pack(Index first_row, Index rows, Word* words, std::size_t stride) const;

  const std::byte* first_;
  Size size_;
  Strides strides_;
  Packer pack_;
};

/// The rows of a view. A question also takes the view itself.
class ArrayRows : public RowSource {
 public:
  explicit ArrayRows(const ArrayView& view) : view_(view), row_(words_for(view.size().columns)) {}

  [[nodiscard]] Index columns() const final { return view_.size().columns; }

  /// Throws ErrorCode::bad_input at a NaN, which is neither free nor filled.
  Row next() final;

 private:
  ArrayView view_;
  std::vector<Word> row_;
  Index next_ = 0;
};

}  // namespace gridlore
