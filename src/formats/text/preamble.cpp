#include "formats/text/preamble.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/size_line.hpp"

namespace gridlore::text {
namespace {

constexpr std::string_view separators = " \t,;\"";
constexpr auto nowhere = std::string_view::npos;

using Words = std::vector<std::string_view>;

bool is_cell(std::string_view word) {
  return parse_cell(word).has_value();
}

std::size_t count_cell_symbols(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char symbol) { return is_one_of(symbol, ".#01"); }));
}

/// Whether a line with letters is a row or a size with a slip in it, judging by the line below.
bool is_damaged(const Words& words, const Words& below) {
  const auto cells = static_cast<std::size_t>(std::ranges::count_if(words, is_cell));
  if (cells == words.size() || (cells >= 3 && 3 * cells >= 2 * words.size())) return true;
  if (std::ranges::any_of(words, [](auto word) { return to_latin_lowercase(word) == "nan"; })) {
    return true;
  }
  // A size with a letter for a digit, or a count of squares with the squares on its line.
  const auto is_short = [](std::string_view word) { return word.size() <= 2; };
  if (is_integer(words[0]) && std::all_of(words.begin() + 1, words.end(), is_short)) return true;
  if (words.size() != below.size()) return false;
  if (words.size() == 1) {
    return words[0].size() == below[0].size() && count_cell_symbols(words[0]) > 0 &&
           count_cell_symbols(below[0]) == below[0].size();
  }
  const bool below_is_size = below.size() == 2 && is_integer(below[0]) && is_integer(below[1]) &&
                             below[0] != "0" && below[1] != "0";
  return cells > 0 && !below_is_size && std::ranges::all_of(below, is_cell);
}

/// A title has letters, and under half of it could be cells.
bool is_title(std::string_view line, std::string_view next_line) {
  const auto symbols =
      std::ranges::count_if(line, [](char symbol) { return !is_one_of(symbol, separators); });
  // One letter among empty cells is a slip, unless it names the only column, as in `,a`.
  const bool is_stray_letter = symbols == 1 && line.size() > 2 && is_one_of(line[0], ",;\t");
  return std::ranges::any_of(line, is_letter) && !is_stray_letter &&
         2 * count_cell_symbols(line) < static_cast<std::size_t>(symbols) &&
         !is_damaged(split_words(line, separators), split_words(next_line, separators));
}

/// Where an array opens: at the start of the line, or after `=`, `:` or a call's parenthesis.
std::size_t find_array(std::string_view line, std::string_view next_line) {
  for (std::size_t at = line.find_first_of("[{("); at != nowhere;
       at = line.find_first_of("[{(", at + 1)) {
    const std::string_view before = trimmed(line.substr(0, at));
    const bool may_open = before.empty() || before.ends_with('=') ||
                          line.substr(at).starts_with("{{") ||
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
    if (const auto size = declared_size(line, cursor.place({number, 1}))) {
      preamble.declared_size = size;
    }
    if (const std::size_t bracket = find_array(line, next_line); bracket != nowhere) {
      cursor.skip_to_line(number);
      for (std::size_t skipped = 0; skipped < bracket; ++skipped) cursor.advance();
      preamble.is_array = true;
      preamble.array_is_named = bracket > line.find_first_not_of(" \t") || first_title;
      return preamble;
    }
    const bool opens_object = trimmed(line) == "{" && next_line.starts_with('"');
    if (!opens_object && !is_title(trimmed(line), next_line)) return preamble;

    first_title = first_title.value_or(Spot{number, 1});
    preamble.has_title = true;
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
