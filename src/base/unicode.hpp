#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridlore {

struct Decoded {
  char32_t code;
  std::size_t bytes;
};

/// The first character of `bytes`, which are not empty: UTF-8 where they are that, or else CP1251.
[[nodiscard]] Decoded decode_first(std::string_view bytes);

void append_utf8(std::string& text, char32_t code);

[[nodiscard]] std::string in_utf8(std::u32string_view codes);

/// Changes only Latin and Russian letters.
[[nodiscard]] char32_t to_capital(char32_t code);

/// The characters of `bytes`, each through to_capital().
[[nodiscard]] std::u32string in_capitals(std::string_view bytes);

/// `bytes` as valid UTF-8 that is safe to show on a terminal: control characters are spelled out,
/// and an ellipsis stands for any characters past the first `most`.
[[nodiscard]] std::string printable(std::string_view bytes, std::size_t most = SIZE_MAX);

}  // namespace gridlore
