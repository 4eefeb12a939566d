#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridlore/grid/geometry.hpp"

// Numbers and letters as people write them.

namespace gridlore {

/// The number that is the whole of `text`, if there is one and it fits.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

/// Numbers as a spreadsheet does: 0 is a, 25 is z, 26 is aa. `first` is 'a' or 'A'.
[[nodiscard]] std::string letters_for(Index index, char first);

/// The inverse of letters_for(), for lowercase letters.
[[nodiscard]] std::optional<Index> parse_letters(std::string_view letters);

/// Lowers the case, and turns the Cyrillic letters that look like Latin ones into those.
[[nodiscard]] std::string to_latin_lowercase(std::string_view text);

/// What follows the last dot of a file name, in lowercase; empty if there is no dot.
[[nodiscard]] std::string extension_of(std::string_view name);

/// How many characters a UTF-8 text has.
[[nodiscard]] std::size_t character_count(std::string_view text);

/// The parts of `text` between any of the `separators`, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// As split(), without the empty parts.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text,
                                                        std::string_view separators = " \t\r\n");

[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view padding = " \t\r\n");

}  // namespace gridlore
