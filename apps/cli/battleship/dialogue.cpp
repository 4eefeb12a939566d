#include "cli/battleship/dialogue.hpp"

#include <algorithm>

#include "base/notation.hpp"
#include "base/unicode.hpp"

namespace gridlore::cli {
namespace {

bool is_among(std::string_view typed, std::string_view words) {
  const std::u32string word = in_capitals(typed);
  return std::ranges::any_of(split_words(words),
                             [&](std::string_view known) { return in_capitals(known) == word; });
}

}  // namespace

Request parse_request(std::string_view line) {
  if (is_among(line, "help h помощь справка")) return Request::help;
  if (is_among(line, "hint ? подсказка совет")) return Request::hint;
  if (is_among(line, "undo u back отмена назад")) return Request::undo;
  if (is_among(line, "quit q exit выход")) return Request::quit;
  return Request::none;
}

std::optional<battleship::Report> parse_report(std::string_view word) {
  if (is_among(word, "miss m o мимо промах м о")) return battleship::Report::miss;
  if (is_among(word, "hit h x ранен ранил попал р х")) return battleship::Report::hit;
  if (is_among(word, "sunk sink s # убит убил потоплен потопил у №")) {
    return battleship::Report::sunk;
  }
  return std::nullopt;
}

Cell parse_new_shot(std::string_view text, const battleship::Chart& chart,
                    battleship::Alphabet alphabet) {
  const Cell cell = battleship::parse_cell(text, chart.size(), alphabet);
  if (chart[cell] == battleship::Report::unknown) return cell;
  fail_usage(
      say({"{} was shot before; choose another cell", "в {} уже стреляли; выберите другую клетку"},
          cell_name(cell, alphabet)));
}

}  // namespace gridlore::cli
