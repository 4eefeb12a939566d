#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The one place that calls iconv and utf8proc. A parameter named `text` is a user's text: UTF-8,
// in which any byte that is not valid is a character of CP1251, as Russian Windows writes.

namespace gridlore {

struct Encoding {
  const char* name;            ///< As iconv knows it.
  std::size_t unit_bytes = 1;  ///< How far to step over what is not valid.
};

inline constexpr Encoding cp866{"CP866"};
inline constexpr Encoding cp1251{"CP1251"};
inline constexpr Encoding utf16_little{"UTF-16LE", 2};
inline constexpr Encoding utf16_big{"UTF-16BE", 2};

/// What is not valid in the encoding becomes U+FFFD.
[[nodiscard]] std::string to_utf8(std::string_view bytes, Encoding encoding);

/// to_utf8() for a piece of a stream: a last character that is cut short stays in `bytes`.
[[nodiscard]] std::string take_as_utf8(std::string_view& bytes, Encoding encoding);

struct Decoded {
  char32_t code;
  std::size_t bytes;
};

/// The first character of a text that is not empty.
[[nodiscard]] Decoded decode_first(std::string_view text);

[[nodiscard]] std::u32string characters_of(std::string_view text);

void append_utf8(std::string& utf8, char32_t code);

[[nodiscard]] std::string in_utf8(std::u32string_view codes);

/// The text in valid UTF-8.
[[nodiscard]] std::string as_utf8(std::string_view text);

/// The form in which texts that differ only in case, or in how their accents are composed, are
/// equal: Unicode's case folding and NFC. It is mostly lowercase, and its length may differ.
[[nodiscard]] std::string case_folded(std::string_view text);

/// Valid UTF-8 that is safe to show. Control characters and those that turn the direction of
/// writing are spelled out, as \x1B or \u202E. An ellipsis stands for all past the first `most`.
[[nodiscard]] std::string printable(std::string_view text, std::size_t most = SIZE_MAX);

}  // namespace gridlore
