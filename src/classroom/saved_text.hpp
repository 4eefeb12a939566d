#pragma once

#include <string>
#include <string_view>

namespace gridlore::classroom {

[[nodiscard]] bool is_utf8(std::string_view bytes);

/// A whole text as an editor saved it, in UTF-8, UTF-16 or CP1251. It becomes UTF-8 with no byte
/// order mark.
[[nodiscard]] std::string decode_saved_text(std::string_view bytes);

}  // namespace gridlore::classroom
