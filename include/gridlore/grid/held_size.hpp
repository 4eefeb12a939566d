#pragma once

#include <utility>

#include "gridlore/grid/geometry.hpp"

// What the classes that hold a board are built from. No program needs it by name.

namespace gridlore::detail {

/// The size of cells that are held beside it. A move takes the cells, so it takes the rows too, and
/// what is left behind is a true board of no rows.
struct HeldSize : Size {
  explicit HeldSize(Size size) : Size(size) {}
  HeldSize(const HeldSize&) = default;
  HeldSize(HeldSize&& other) noexcept : Size{std::exchange(other.rows, 0), other.columns} {}
  ~HeldSize() = default;

  HeldSize& operator=(const HeldSize&) = default;
  HeldSize& operator=(HeldSize&& other) noexcept {
    *this = std::as_const(other);
    other.rows = 0;
    return *this;
  }
};

}  // namespace gridlore::detail
