#pragma once

#include "formats/tiff/file.hpp"

namespace gridlore {

/// Fails for a stack of pages. Overviews and thumbnails are no pages.
void turn_to_only_page(TiffFile& file);

}  // namespace gridlore
