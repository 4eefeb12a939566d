#pragma once

#include <memory>
#include <optional>

#include "base/unicode.hpp"
#include "gridlore/formats/bytes.hpp"

namespace gridlore {

/// Which UTF-16 a text is in, if any, by its first two bytes.
[[nodiscard]] std::optional<Encoding> find_utf16(std::string_view start);

/// `start`, and then `rest` unless it has ended, in UTF-8.
[[nodiscard]] std::unique_ptr<ByteSource> decoder(Encoding encoding, std::string_view start,
                                                  ByteSource& rest, bool rest_has_ended);

}  // namespace gridlore
