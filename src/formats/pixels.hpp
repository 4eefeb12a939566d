#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "formats/row_builder.hpp"
#include "grid/simd/kernels.hpp"

namespace gridlore {

/// Samples from 0 to the image's maximum.
struct Pixel {
  std::uint32_t red;
  std::uint32_t green;
  std::uint32_t blue;
  std::uint32_t alpha;
};

/// Which pixels are filled cells: Rec. 601 luma, over white, with no gamma, and in whole numbers.
class Darkness {
 public:
  Darkness(std::uint32_t maximum, std::optional<std::uint8_t> threshold)
      : maximum_(maximum), twice_threshold_(threshold ? 2U * *threshold : UINT8_MAX) {}

  [[nodiscard]] bool fills(Pixel pixel) const {
    const Count luma = Count{299} * pixel.red + Count{587} * pixel.green + Count{114} * pixel.blue;
    const Count white = 1000 * maximum_;
    const Count over_white = luma * pixel.alpha + white * (maximum_ - pixel.alpha);
    return over_white * 2 * UINT8_MAX < white * maximum_ * twice_threshold_;
  }

  /// Adds grey pixels of a byte each to a row whose length is a whole number of words.
  void add_greys(std::span<const std::uint8_t> greys, RowBuilder& row) const {
    constexpr Count scale = Count{2} * UINT8_MAX;
    const auto least_free =
        static_cast<std::uint8_t>((maximum_ * twice_threshold_ + scale - 1) / scale);
    const auto count = static_cast<Index>(greys.size());
    simd::kernels().pack_below(greys, least_free, row.room_for(count));
    row.accept(count);
  }

 private:
  Count maximum_;
  Count twice_threshold_;
};

/// Image formats put a byte's first pixel in its highest bit, and rows put it in the lowest.
constexpr Word mirror_each_byte(Word word) {
  word = ((word >> 1U) & 0x5555555555555555U) | ((word & 0x5555555555555555U) << 1U);
  word = ((word >> 2U) & 0x3333333333333333U) | ((word & 0x3333333333333333U) << 2U);
  return ((word >> 4U) & 0x0F0F0F0F0F0F0F0FU) | ((word & 0x0F0F0F0F0F0F0F0FU) << 4U);
}

}  // namespace gridlore
