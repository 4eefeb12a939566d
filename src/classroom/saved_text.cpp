#include "classroom/saved_text.hpp"

#include "base/unicode.hpp"
#include "formats/utf16.hpp"

namespace gridlore::classroom {

bool is_utf8(std::string_view bytes) {
  return as_utf8(bytes) == bytes;
}

std::string decode_saved_text(std::string_view bytes) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  std::string text(bytes);
  if (const auto utf16 = find_utf16(bytes)) {
    text = to_utf8(bytes, *utf16);
  } else if (!is_utf8(bytes)) {
    // As a whole, since a pair such as the "Пё" of "Пётр" happens to be valid UTF-8 too.
    text = to_utf8(bytes, cp1251);
  }
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

}  // namespace gridlore::classroom
