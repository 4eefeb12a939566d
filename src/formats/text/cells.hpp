#pragma once

#include <optional>
#include <string_view>

#include "formats/text/cursor.hpp"

// What a single cell may look like, where cells stand apart.

namespace gridlore::text {

/// Whether the cell is filled: `#` or `.`, true or false, or a number with a decimal point or
/// comma; in quotes or not. Gives nothing for any other word.
[[nodiscard]] std::optional<bool> parse_cell(std::string_view word);

/// Takes a word up to one of `stops`, and fails unless it is a cell.
[[nodiscard]] bool take_cell(Cursor& cursor, std::string_view stops);

/// Whether `word` is not empty, and made only of `symbols`.
[[nodiscard]] constexpr bool consists_of(std::string_view word, std::string_view symbols) {
  return !word.empty() && word.find_first_not_of(symbols) == std::string_view::npos;
}

[[nodiscard]] constexpr bool is_integer(std::string_view word) {
  return consists_of(word, "0123456789");
}

}  // namespace gridlore::text
