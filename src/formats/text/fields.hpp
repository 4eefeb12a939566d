#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/text/cursor.hpp"

// The fields of the lines in a preview, from which the layout of a table is told.

namespace gridlore::text {

/// Without their quotes, and the spaces around them.
using Fields = std::vector<std::string_view>;

/// A space stands for any run of spaces and tabs. A separator within quotes parts nothing.
[[nodiscard]] Fields fields_of(const Preview::Line& line, char separator);

/// The first separator that makes sense of the first row.
[[nodiscard]] char find_separator(const Preview& ahead);

[[nodiscard]] bool is_empty_field(std::string_view field);

/// A cell that is written in digits.
[[nodiscard]] bool is_number(std::string_view field);

/// Whether the fields are at least `least` numbers that go up or down in equal steps.
[[nodiscard]] bool is_progression(std::span<const std::string_view> fields, std::size_t least);

}  // namespace gridlore::text
