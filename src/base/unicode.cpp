#include "base/unicode.hpp"

#include <array>
#include <bit>
#include <optional>

#include "base/format.hpp"

namespace gridlore {
namespace {

constexpr char32_t replacement = U'\uFFFD';

char32_t byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

bool is_surrogate(char32_t code) {
  return code >= 0xD800 && code <= 0xDFFF;
}

char32_t from_cp1251(char32_t byte) {
  constexpr std::u32string_view from_80 =
      U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
  static_assert(from_80.size() == 0x40);
  return byte >= 0xC0 ? U'А' + (byte - 0xC0) : from_80[byte - 0x80];
}

std::optional<Decoded> from_utf8(std::string_view bytes) {
  const auto length =
      static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[0])));
  if (length < 2 || length > 4 || length > bytes.size()) return std::nullopt;
  char32_t code = byte_at(bytes, 0) & (0x7FU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    if ((byte_at(bytes, index) & 0xC0U) != 0x80) return std::nullopt;
    code = (code << 6U) | (byte_at(bytes, index) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
  if (code < least_for_length[length] || code > 0x10FFFF || is_surrogate(code)) return std::nullopt;
  return Decoded{code, length};
}

}  // namespace

Decoded decode_first(std::string_view bytes) {
  const char32_t first = byte_at(bytes, 0);
  if (first < 0x80) return {first, 1};
  return from_utf8(bytes).value_or(Decoded{from_cp1251(first), 1});
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned followers = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> followers) | (code >> (6 * followers)));
  for (unsigned left = followers; left-- > 0;) {
    text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
  }
}

std::string in_utf8(std::u32string_view codes) {
  std::string text;
  for (const char32_t code : codes) append_utf8(text, code);
  return text;
}

char32_t to_capital(char32_t code) {
  const bool is_small = (code >= U'a' && code <= U'z') || (code >= U'а' && code <= U'я');
  if (is_small) return code - (U'a' - U'A');
  return code == U'ё' ? U'Ё' : code;
}

std::u32string in_capitals(std::string_view bytes) {
  std::u32string text;
  while (!bytes.empty()) {
    const auto [code, length] = decode_first(bytes);
    text += to_capital(code);
    bytes.remove_prefix(length);
  }
  return text;
}

std::string printable(std::string_view bytes, std::size_t most) {
  std::string text;
  for (; !bytes.empty() && most > 0; --most) {
    const auto [code, length] = decode_first(bytes);
    if (code < 0x20 || (code >= 0x7F && code < 0xA0)) {
      text += formatted("\\x{:02X}", static_cast<unsigned>(code));
    } else {
      append_utf8(text, code);
    }
    bytes.remove_prefix(length);
  }
  return bytes.empty() ? text : text + "…";
}

}  // namespace gridlore
