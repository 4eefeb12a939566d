#include "formats/text/preamble.hpp"

#include <algorithm>

#include "formats/text/cells.hpp"
#include "formats/text/size_line.hpp"
#include "grid/format.hpp"
#include "grid/notation.hpp"

namespace gridlore::text {
namespace {

constexpr std::string_view separators = " \t,;\"";
constexpr auto nowhere = std::string_view::npos;

using Words = std::vector<std::string_view>;

/// A title has letters, and under half of it could be cells. A row with a slip in it is no title.
bool is_title(std::string_view line, std::string_view next_line) {
  if (std::ranges::none_of(line, is_letter)) return false;
  const Words words = split_words(line, separators);
  std::size_t symbols = 0;
  std::size_t cell_symbols = 0;
  std::size_t cell_words = 0;
  for (const std::string_view word : words) {
    if (to_latin_lowercase(word) == "nan") return false;
    symbols += word.size();
    for (const char symbol : word) cell_symbols += is_one_of(symbol, ".#01") ? 1U : 0U;
    cell_words += parse_cell(word) ? 1U : 0U;
  }
  const bool is_shaped_like_next_row = words.size() == 1 && line.size() == next_line.size() &&
                                       cell_symbols > 0 && consists_of(next_line, ".#");
  const bool is_mostly_numbers = 3 * cell_words >= 2 * words.size() && !is_letter(line.front());
  const bool is_all_cells = cell_words == words.size();
  return 2 * cell_symbols < symbols && !is_mostly_numbers && !is_all_cells &&
         !is_shaped_like_next_row;
}

/// Where an array opens: at the start of the line, or after `=`, `:` or a call's parenthesis.
std::size_t find_array(std::string_view line, std::string_view next_line) {
  for (std::size_t at = line.find_first_of("[{("); at != nowhere;
       at = line.find_first_of("[{(", at + 1)) {
    const std::string_view before = trimmed(line.substr(0, at));
    const bool may_open = before.empty() || before.ends_with('=') ||
                          (line[at] != '(' && is_one_of(before.back(), "(:"));
    std::string_view inside = trimmed(line.substr(at + 1));
    if (inside.empty() || inside.starts_with("//")) inside = next_line;
    if (!may_open || inside.empty()) continue;
    const Words words = split_words(inside, " \t,\"']})");
    if (is_one_of(inside[0], "[{(") ||
        (!words.empty() && (parse_cell(words[0]) || consists_of(words[0], ".#")))) {
      return at;
    }
  }
  return nowhere;
}

std::optional<Size> declared_size(std::string_view line, const Place& place) {
  const Words parts = split(line.substr(0, line.find('=')), "[]");
  if (parts.size() != 5 || line.find('=') == nowhere) return std::nullopt;
  // An array of strings may be declared with room for the terminating zero.
  if (line.find("char") != nowhere) return std::nullopt;
  return parse_size(trimmed(parts[1]), trimmed(parts[3]), place);
}

}  // namespace

Preamble skip_preamble(Cursor& cursor) {
  constexpr int most_titles = 64;
  Preamble preamble;
  std::optional<Spot> first_title;
  for (int titles = 0; titles <= most_titles; ++titles) {
    cursor.skip_any(" \n");
    const Preview ahead = cursor.preview(2).content();
    if (ahead.lines.empty()) break;

    const auto& [line, number, is_cut] = ahead.lines.front();
    const std::string_view next_line = ahead.line(1);
    if (const auto size = declared_size(line, cursor.place({number, 1})))
      preamble.declared_size = size;
    if (const std::size_t bracket = find_array(line, next_line); bracket != nowhere) {
      cursor.skip_to_line(number);
      for (std::size_t skipped = 0; skipped < bracket; ++skipped) cursor.advance();
      preamble.is_array = true;
      return preamble;
    }
    const bool opens_object = trimmed(line) == "{" && next_line.starts_with('"');
    if (!opens_object && !is_title(trimmed(line), next_line)) return preamble;

    first_title = first_title.value_or(Spot{number, 1});
    preamble.title_has_corner = is_one_of(line[0], ",;\t") || line.starts_with("\"\"");
    cursor.skip_to_line(number + 1);
  }
  if (first_title && (cursor.peek() == end_of_text || !cursor.preview(1).content().lines.empty())) {
    cursor.fail(say({"found only words, expected a board of '.' and '#' or of numbers",
                     "здесь только слова, а ожидалось поле из «.» и «#» или из чисел"}),
                *first_title);
  }
  return preamble;
}

}  // namespace gridlore::text
