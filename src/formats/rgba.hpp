#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gridlore/grid/bit_grid.hpp"

namespace gridlore {

/// The board of an image that someone else has decoded, by the rule of the image readers. A pixel
/// is four bytes: red, green, blue and alpha.
[[nodiscard]] BitGrid board_of_rgba(std::string_view pixels, Size size,
                                    std::optional<std::uint8_t> threshold);

}  // namespace gridlore
