#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gridlore/base/memory_limit.hpp"
#include "gridlore/grid/geometry.hpp"
#include "gridlore/grid/row_source.hpp"

namespace gridlore {

/// A whole board in memory, at one bit a cell.
class BitGrid {
 public:
  /// A board of free cells. It needs at least one column, but may have no rows yet.
  explicit BitGrid(Size size);

  /// Takes all the rows that are left in `rows`.
  explicit BitGrid(RowSource& rows, MemoryLimit limit = {});

  [[nodiscard]] Size size() const { return size_; }

  /// Whether the cell is filled. Cells off the board are free.
  [[nodiscard]] bool operator[](Cell cell) const {
    return size_.contains(cell) && is_filled(row(cell.row), cell.column);
  }

  /// The cell must be on the board.
  void set(Cell cell, bool filled = true);

  /// Fills a rectangle, which must be on the board.
  void fill(Rect rect);

  /// Swaps filled and free.
  void invert();

  /// Frees every cell that is filled in `other`, a board of the same size.
  void subtract(const BitGrid& other);

  /// Adds a row of the same width at the bottom.
  void append(Row row);

  [[nodiscard]] Count count_filled() const;

  [[nodiscard]] Row row(Index index) const { return {words_.data() + offset(index), stride_}; }

  /// The caller must leave the bits past the last column zero.
  [[nodiscard]] std::span<Word> mutable_row(Index index) {
    return {words_.data() + offset(index), stride_};
  }

  friend bool operator==(const BitGrid&, const BitGrid&) = default;

 private:
  [[nodiscard]] std::size_t offset(Index row) const {
    return static_cast<std::size_t>(row) * stride_;
  }

  Size size_;
  std::size_t stride_;
  std::vector<Word> words_;
};

/// The rows of a BitGrid, which must outlive this object.
class GridRows final : public RowSource {
 public:
  explicit GridRows(const BitGrid& grid) : grid_(&grid) {}
  explicit GridRows(BitGrid&&) = delete;

  [[nodiscard]] Index columns() const override { return grid_->size().columns; }
  Row next() override { return next_ < grid_->size().rows ? grid_->row(next_++) : Row{}; }

 private:
  const BitGrid* grid_;
  Index next_ = 0;
};

}  // namespace gridlore
