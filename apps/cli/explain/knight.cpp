#include "gridlore/games/knight.hpp"

#include "cli/explain/explanation.hpp"
#include "grid/format.hpp"
#include "grid/notation.hpp"

namespace gridlore::cli {

draw::Picture picture_of_chessboard(Size board) {
  return {.size = board,
          .axes = {[board](Index row) { return std::to_string(board.rows - row); },
                   [](Index column) { return letters_for(column, 'a'); }}};
}

draw::Picture picture_of_route(draw::Picture board, const std::vector<Cell>& cells,
                               Count first_number) {
  if (cells.empty()) return board;
  // Numbers are of use only as far as anyone could follow them.
  constexpr std::size_t most_numbered = 10'000;
  for (const Cell cell : std::span(cells).first(std::min(cells.size(), most_numbered))) {
    board.tags.push_back({cell, std::to_string(first_number++)});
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

}  // namespace gridlore::cli
