#include "base/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <optional>

#include "base/format.hpp"

namespace gridlore {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::optional<Decoded> from_utf8(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  if (length < 0) return std::nullopt;
  return Decoded{static_cast<char32_t>(code), static_cast<std::size_t>(length)};
}

/// Every byte is converted once, as opening a converter costs far more than a character.
Decoded from_cp1251(std::string_view text) {
  static const auto characters = [] {
    std::array<char32_t, 256> all{};
    for (std::size_t byte = 0; byte < all.size(); ++byte) {
      const std::string utf8 = to_utf8(std::string(1, static_cast<char>(byte)), cp1251);
      all[byte] = from_utf8(utf8).value_or(Decoded{}).code;
    }
    return all;
  }();
  return {characters[*bytes_of(text)], 1};
}

/// Unicode's bidirectional controls, and its separators of lines and paragraphs.
bool disturbs_layout(char32_t code) {
  return code == 0x061C || code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string to_utf8(std::string_view bytes, Encoding encoding) {
  std::string utf8 = take_as_utf8(bytes, encoding);
  if (!bytes.empty()) utf8 += "\uFFFD";
  return utf8;
}

Decoded decode_first(std::string_view text) {
  const std::optional<Decoded> valid = from_utf8(text);
  return valid ? *valid : from_cp1251(text);
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    const auto [code, length] = decode_first(text);
    characters += code;
    text.remove_prefix(length);
  }
  return characters;
}

void append_utf8(std::string& utf8, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  utf8.append(bytes.begin(), bytes.begin() + length);
}

std::string in_utf8(std::u32string_view codes) {
  std::string utf8;
  for (const char32_t code : codes) append_utf8(utf8, code);
  return utf8;
}

std::string as_utf8(std::string_view text) {
  return in_utf8(characters_of(text));
}

std::string case_folded(std::string_view text) {
  const std::string utf8 = as_utf8(text);
  // NOLINTNEXTLINE(*EnumCastOutOfRange): the options are flags.
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE);
  utf8proc_uint8_t* folded = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(bytes_of(utf8), std::ssize(utf8), &folded, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
  if (length < 0) throw std::bad_alloc();  // Valid UTF-8 can fail in no other way.
  return {folded, folded + length};
}

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  for (; !text.empty() && most > 0; --most) {
    const auto [code, length] = decode_first(text);
    if (utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_CC) {
      shown += formatted("\\x{:02X}", static_cast<unsigned>(code));
    } else if (disturbs_layout(code)) {
      shown += formatted("\\u{:04X}", static_cast<unsigned>(code));
    } else {
      append_utf8(shown, code);
    }
    text.remove_prefix(length);
  }
  return text.empty() ? shown : shown + "…";
}

}  // namespace gridlore
