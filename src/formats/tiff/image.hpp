#pragma once

#include <cstdint>
#include <optional>

#include "formats/raster/raster.hpp"
#include "formats/tiff/file.hpp"

namespace gridlore {

/// What the tags of a TIFF say of its one image.
struct TiffImage {
  Size size;
  unsigned bits = 1;        ///< Of a sample.
  std::size_t samples = 1;  ///< Of a pixel. Those past the layout's channels are of no use.
  bool has_planes = false;  ///< Each channel is stored apart.
  bool is_premultiplied = false;
  /// In a colour image, the sample that means no data where all three have it.
  std::optional<ValueBits> blank_colour;
  std::size_t stored_channels = 1;  ///< As the layout's, less an alpha that stands for no data.
  RasterLayout layout;
};

/// Turns to the file's one page, and describes it.
[[nodiscard]] TiffImage describe_only_page(TiffFile& file);

}  // namespace gridlore
