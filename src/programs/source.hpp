#pragma once

#include <string>
#include <string_view>

#include "gridlore/base/numbers.hpp"

// Sources as editors save them, made fit for a compiler.

namespace gridlore::programs {

/// A file's text with no byte order mark. UTF-16 becomes UTF-8; other bytes stay as they are.
[[nodiscard]] std::string decoded_source(std::string bytes);

/// Python in UTF-8, which no `# coding: cp1251` line contradicts. Lines keep their numbers.
[[nodiscard]] std::string python_in_utf8(std::string_view source);

/// Without its indent. Lines count from 1, and one that is not there is empty.
[[nodiscard]] std::string line_of(std::string_view source, Count number);

}  // namespace gridlore::programs
