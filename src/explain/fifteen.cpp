#include "base/format.hpp"
#include "base/prose.hpp"
#include "explain/explanation.hpp"

namespace gridlore::explain {
namespace {

using fifteen::NoMove;
using fifteen::Position;

Message reason_for(const NoMove& failure, const Position& before, const Position& after) {
  constexpr std::size_t most_listed = 16;
  std::vector<std::string> tiles;
  for (const Cell cell : failure.changed) {
    if (before[cell] != fifteen::blank) tiles.push_back(std::to_string(before[cell]));
  }
  switch (failure.reason) {
    case NoMove::Reason::same_position:
      return say({"The positions are the same, and a move always changes one.",
                  "Позиции одинаковы, а ход всегда меняет позицию."});
    case NoMove::Reason::blank_stayed:
      return say(
          {"Tiles {} changed places, but the blank stayed. A tile can only slide into the blank.",
           "Фишки {} поменялись местами, а пустая клетка осталась на месте. Фишку можно сдвинуть "
           "только на пустую клетку."},
          list_of(tiles, most_listed));
    case NoMove::Reason::not_adjacent:
      return say({"Tile {} would have to jump: it does not share a side with the blank.",
                  "Фишке {} пришлось бы прыгнуть: у неё нет общей стороны с пустой клеткой."},
                 after[before.blank_cell()]);
    case NoMove::Reason::several_tiles: break;
  }
  return say({"Tiles {} have moved, but one move slides only one tile.",
              "Сдвинулись фишки {}, а за один ход сдвигается только одна."},
             list_of(tiles, most_listed));
}

}  // namespace

Message describe(fifteen::Direction direction) {
  switch (direction) {
    case fifteen::Direction::up: return say({"up", "вверх"});
    case fifteen::Direction::down: return say({"down", "вниз"});
    case fifteen::Direction::left: return say({"left", "влево"});
    case fifteen::Direction::right: break;
  }
  return say({"right", "вправо"});
}

draw::Picture picture_of_position(const Position& position) {
  const Size size = position.size();
  draw::Picture picture{.size = size};
  BitGrid tiles(size);
  tiles.invert();
  tiles.set(position.blank_cell(), false);
  picture.layers.push_back({draw::Role::filled, std::move(tiles), {}});
  for (Count offset = 0; offset < size.area(); ++offset) {
    const fifteen::Tile tile = position.tiles()[offset];
    if (tile != fifteen::blank) {
      picture.tags.push_back({size.cell_at(offset), std::to_string(tile)});
    }
  }
  return picture;
}

Explanation explain_move(const FifteenProblem& problem) {
  const auto& [before, after] = problem;
  Explanation result{picture_of_position(before), {}};
  draw::Picture& picture = result.picture;
  const auto found = fifteen::find_move(before, after);
  std::vector<Cell> marked{after.blank_cell()};
  if (const auto* const move = std::get_if<fifteen::Move>(&found)) {
    picture.title = say({"The move is possible", "Ход возможен"});
    result.reasons = {say({"Tile {} slides {}.", "Фишка {} сдвигается {}."}, move->tile,
                          describe(move->direction))};
    picture.layers.push_back(
        {draw::Role::chosen, marked, say({"the tile that slides", "сдвигаемая фишка"})});
  } else {
    marked = std::get<NoMove>(found).changed;
    picture.title = say({"The move is impossible", "Ход невозможен"});
    result.reasons = {reason_for(std::get<NoMove>(found), before, after)};
    if (marked.empty()) return result;
    picture.layers.push_back(
        {draw::Role::fault, marked,
         say({"differs in the second position", "во второй позиции здесь иначе"})});
  }
  picture.focus = rect_of(marked.front());
  return result;
}

}  // namespace gridlore::explain
