#pragma once

#include "cli/arguments.hpp"

// What `regions` and `clean` both take.

namespace gridlore::cli::options {

inline constexpr Option connectivity{
    "connectivity",
    "4|8",
    {"join cells by sides (4, the default), or by corners too (8)",
     "связывать клетки по сторонам (4, по умолчанию) или ещё и по углам (8)"}};

inline constexpr Option min_area{
    "min-area",
    "N",
    {"leave out regions of fewer than N cells", "пропускать области меньше N клеток"}};

[[nodiscard]] inline Connectivity connectivity_in(const Arguments& arguments) {
  return arguments.choice(connectivity, {Connectivity::four, Connectivity::eight})
      .value_or(Connectivity::four);
}

[[nodiscard]] inline Count min_area_in(const Arguments& arguments) {
  return arguments.number<Count>(min_area, 0).value_or(1);
}

}  // namespace gridlore::cli::options
