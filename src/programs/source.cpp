#include "programs/source.hpp"

#include <algorithm>
#include <vector>

#include "base/notation.hpp"
#include "base/unicode.hpp"
#include "formats/utf16.hpp"

namespace gridlore::programs {

std::string decoded_source(std::string bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (const auto utf16 = find_utf16(bytes)) bytes = to_utf8(bytes, *utf16);
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  return bytes;
}

std::string python_in_utf8(std::string_view source) {
  constexpr std::string_view keyword = "coding";
  std::string python = as_utf8(source);
  std::size_t start = 0;
  // Python looks for it in comments on the first two lines only.
  for (int line = 0; line < 2 && start < python.size(); ++line) {
    const std::size_t end = std::min(python.find('\n', start), python.size());
    const std::size_t first = python.find_first_not_of(" \t\f", start);
    if (python.find(keyword, start) < end && python[first] == '#') {
      python.replace(first, end - first, end - first, '#');
    }
    start = end + 1;
  }
  return python;
}

std::string line_of(std::string_view source, Count number) {
  const std::vector<std::string_view> lines = split(source, "\n");
  return number > 0 && number <= lines.size() ? std::string(trimmed(lines[number - 1])) : "";
}

}  // namespace gridlore::programs
