#include <algorithm>

#include "games/battleship/census.hpp"
#include "grid/cells.hpp"
#include "grid/checks.hpp"
#include "grid/format.hpp"
#include "grid/random.hpp"
#include "gridlore/games/battleship_odds.hpp"

// Two exactly uniform ways, so that any mix of them is uniform too. Throwing all the ships down
// until none touch is quick where there is room: the Russian fleet needs some 4,000 tries.
// Otherwise the arrangements are counted, and one is picked by its rank.

namespace gridlore::battleship {
namespace {

/// Uniform over the berths on an empty board, of which there must be one.
Berth random_berth(Index length, Size size, Random& random) {
  const Size across = bows_for({1, length}, size);
  const Size down = bows_for({length, 1}, size);
  const Count pick = random.below(across.area() + down.area());
  const bool is_across = pick < across.area();
  const Cell bow = is_across ? across.cell_at(pick) : down.cell_at(pick - across.area());
  return {bow.row, bow.column, is_across ? 1 : length, is_across ? length : 1};
}

std::optional<std::vector<Berth>> throw_ships(Size size, const Fleet& fleet, Random& random) {
  constexpr Count most_throws = 300'000;
  std::vector<Berth> ships;
  for (Count throws = 0; ships.size() < fleet.lengths().size(); ++throws) {
    if (ships.empty() && throws >= most_throws) return std::nullopt;
    const Berth ship = random_berth(fleet.lengths()[ships.size()], size, random);
    // To throw only this ship again would favour the arrangements that leave it little room.
    if (std::ranges::any_of(ships, [ship](Berth other) { return touch(ship, other); })) {
      ships.clear();
    } else {
      ships.push_back(ship);
    }
  }
  return ships;
}

std::optional<std::vector<Berth>> pick_by_rank(Size size, const Fleet& fleet, Random& random,
                                               const CountingOptions& options) {
  if (size.area() > most_chart_cells) {
    throw Error(
        ErrorCode::limit,
        say({"a fleet this crowded has to be counted, and the limit for that is {} cells",
             "такой тесный флот требует подсчёта, а для него допустимо не больше {} клеток"},
            most_chart_cells));
  }
  const Census census(Chart(size), fleet, options);
  if (census.total() == 0) return std::nullopt;
  return census.arrangement(random.below(census.total()));
}

}  // namespace

BitGrid random_arrangement(Size size, const Fleet& fleet, std::uint64_t seed,
                           const CountingOptions& options) {
  require_board_size(size);
  options.memory.require(static_cast<Count>(size.rows), words_for(size.columns) * sizeof(Word));
  Random random(seed);
  std::optional<std::vector<Berth>> ships;
  if (size.rows > 0 && !find_flaw(size, fleet)) {
    ships = throw_ships(size, fleet, random);
    if (!ships) ships = pick_by_rank(size, fleet, random, options);
  }
  if (!ships) {
    throw Error(ErrorCode::bad_argument,
                say({"the fleet does not fit on {}×{}", "флот не помещается на поле {}×{}"},
                    size.rows, size.columns));
  }
  BitGrid board(size);
  for (const Berth ship : *ships) board.fill(ship);
  return board;
}

}  // namespace gridlore::battleship
