#include "games/battleship/best_cell.hpp"
#include "games/battleship/census.hpp"
#include "grid/checks.hpp"
#include "gridlore/games/battleship_odds.hpp"

namespace gridlore::battleship {

Count Odds::count_at(Cell cell) const {
  require_on_board(cell, size);
  return counts.at(size.offset_of(cell));
}

double Odds::chance_at(Cell cell) const {
  return arrangements == 0
             ? 0
             : static_cast<double>(count_at(cell)) / static_cast<double>(arrangements);
}

Odds count_odds(const Chart& chart, const Fleet& fleet, const CountingOptions& options) {
  const Size size = chart.size();
  Odds odds{.size = size,
            .counts = std::vector<Count>(size.area()),
            .flaw = why_impossible(chart, fleet)};
  if (odds.flaw) return odds;

  const Census census(chart, fleet.without(chart.sunk_ships()), options);
  odds.arrangements = census.total();
  odds.counts = census.count_by_cell();
  for (const Cell cell : cells_of(size)) {
    if (chart[cell] == Report::sunk) odds.counts[size.offset_of(cell)] = odds.arrangements;
  }
  odds.best = best_cell(chart, odds.counts);
  return odds;
}

}  // namespace gridlore::battleship
