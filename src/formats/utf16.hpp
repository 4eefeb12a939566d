#pragma once

#include <memory>

#include "gridlore/formats/bytes.hpp"

namespace gridlore {

/// If `start`, the bytes taken from `rest` so far, begins a UTF-16 text: that text in UTF-8.
[[nodiscard]] std::unique_ptr<ByteSource> decoder_for_utf16(std::string_view start,
                                                            ByteSource& rest, bool rest_has_ended);

}  // namespace gridlore
