#include "engine/positions.hpp"

namespace gridlore::page {

fifteen::Position position_of(const Value& position) {
  std::vector<fifteen::Tile> tiles;
  for (const Value& tile : position["tiles"].items()) {
    tiles.push_back(static_cast<fifteen::Tile>(tile.index()));
  }
  return {position.size(), std::move(tiles)};
}

}  // namespace gridlore::page
