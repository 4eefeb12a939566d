#pragma once

#include <optional>
#include <vector>

#include "gridlore/analysis/clean.hpp"
#include "gridlore/analysis/region_table.hpp"

// The naive twins of measuring and cleaning.

namespace gridlore::naive {

struct ValueBoard {
  Size size;
  std::vector<ValueBits> values;  ///< In reading order.
  std::optional<ValueBits> background = 0;
};

/// 1 for a filled cell, and 0 for a free one.
[[nodiscard]] ValueBoard values_of(const BitGrid& grid);

struct MeasuredLabels {
  std::vector<std::uint32_t> numbers;
  RegionTable table;  ///< With every column.
};

[[nodiscard]] MeasuredLabels label_by_value(const ValueBoard& board, const RegionOptions& options);

[[nodiscard]] CleanedMask cleaned(const BitGrid& grid, const CleanOptions& options);

}  // namespace gridlore::naive
