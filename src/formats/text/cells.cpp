#include "formats/text/cells.hpp"

#include "base/notation.hpp"

namespace gridlore::text {
namespace {

std::string_view without_sign(std::string_view word) {
  return word.starts_with('-') || word.starts_with('+') ? word.substr(1) : word;
}

/// Works on the digits, so that 1e-400 is not rounded to a free cell.
std::optional<bool> is_nonzero_number(std::string_view word) {
  const std::size_t exponent = word.find_first_of("eE");
  if (exponent != std::string_view::npos && !is_integer(without_sign(word.substr(exponent + 1)))) {
    return std::nullopt;
  }
  int digits = 0;
  int points = 0;
  bool nonzero = false;
  for (const char symbol : without_sign(word.substr(0, exponent))) {
    if (!is_digit(symbol) && symbol != '.' && symbol != ',') return std::nullopt;
    ++(is_digit(symbol) ? digits : points);
    nonzero = nonzero || (symbol >= '1' && symbol <= '9');
  }
  return digits > 0 && points <= 1 ? std::optional(nonzero) : std::nullopt;
}

}  // namespace

std::optional<bool> parse_cell(std::string_view word) {
  if (word.size() > 2 && is_one_of(word.front(), "\"'") && word.back() == word.front()) {
    word = trimmed(word.substr(1, word.size() - 2));
  }
  if (const auto number = is_nonzero_number(word)) return number;
  if (word == "#" || word == "true" || word == "True" || word == "TRUE") return true;
  if (word == "." || word == "false" || word == "False" || word == "FALSE") return false;
  return std::nullopt;
}

std::optional<Count> sequence_start(std::span<const std::string_view> words, std::size_t least) {
  const std::optional<Count> first =
      words.size() < least ? std::nullopt : parse_number<Count>(words[0]);
  if (!first || *first > 1) return std::nullopt;
  Count next = *first;
  const auto is_next = [&](std::string_view word) { return parse_number<Count>(word) == next++; };
  return std::ranges::all_of(words, is_next) ? first : std::nullopt;
}

}  // namespace gridlore::text
