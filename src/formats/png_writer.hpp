#pragma once

#include <functional>
#include <string_view>

#include "gridlore/formats/bytes.hpp"
#include "gridlore/grid/geometry.hpp"

namespace gridlore {

enum class PngPixels : std::uint8_t { one_bit_grey, rgb };

/// Asks for each row's bytes in turn, from the top.
void write_png(Size size, PngPixels pixels, const std::function<std::string_view(Index)>& row_bytes,
               ByteSink& sink);

}  // namespace gridlore
