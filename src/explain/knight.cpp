#include "gridlore/games/knight.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "base/prose.hpp"
#include "explain/explanation.hpp"

namespace gridlore::explain {

draw::Picture picture_of_chessboard(Size board) {
  return {.size = board,
          .axes = {[board](Index row) { return std::to_string(board.rows - row); },
                   [](Index column) { return letters_for(column, 'a'); }}};
}

draw::Picture picture_of_route(draw::Picture board, const std::vector<Cell>& cells,
                               Count first_number) {
  if (cells.empty()) return board;
  // A long route is too fine for numbers in a file, and a terminal shows only round its start.
  constexpr Index farthest_shown = 128;
  for (const Cell cell : cells) {
    const Index apart = std::max(std::abs(cell.row - cells.front().row),
                                 std::abs(cell.column - cells.front().column));
    if (apart <= farthest_shown) board.tags.push_back({cell, std::to_string(first_number)});
    ++first_number;
  }
  if (cells.size() < board.size.area()) board.layers.push_back({draw::Role::path, cells, {}});
  board.layers.push_back({draw::Role::target, std::vector{cells.front(), cells.back()},
                          say({"the first and the last square", "первая и последняя клетки"})});
  board.route = cells;
  board.focus = rect_of(cells.front());
  return board;
}

Explanation explain_attacks(const std::vector<Cell>& knights, Size board) {
  Explanation result{picture_of_chessboard(board), {}};
  draw::Picture& picture = result.picture;
  picture.title = say({"Squares that a knight attacks", "Клетки под боем коня"});
  std::vector<Cell> attacked;
  for (const Cell knight : knights) {
    std::vector<std::string> names;
    for (const Cell target : knight::attacks(knight, board)) {
      attacked.push_back(target);
      names.push_back(knight::square_name(target, board));
    }
    std::ranges::sort(names);
    const Message count =
        verbatim(formatted("{}: {}", knight::square_name(knight, board), names.size()));
    result.reasons.push_back(names.empty() ? count
                                           : say({"{} ({})", "{} ({})"}, count, list_of(names)));
    picture.tags.push_back({knight, "N"});
  }
  picture.layers.push_back({draw::Role::path, attacked, say({"attacked", "под боем"})});
  picture.layers.push_back({draw::Role::target, knights, say({"a knight", "конь"})});
  if (!knights.empty()) picture.focus = rect_of(knights.front());
  return result;
}

}  // namespace gridlore::explain
