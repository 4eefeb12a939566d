#include "games/battleship/duel.hpp"

#include <algorithm>
#include <span>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "games/battleship/chart_size.hpp"
#include "games/battleship/words.hpp"
#include "grid/cells.hpp"
#include "gridlore/formats/read.hpp"
#include "gridlore/formats/write.hpp"
#include "gridlore/games/battleship_random.hpp"

namespace gridlore::battleship {

Duel::Duel(DuelSetup setup, CountingOptions counting, Monitor monitor)
    : setup_(std::move(setup)), counting_(std::move(counting)), monitor_(std::move(monitor)) {
  if (setup_.players_ships) {
    setup_.size = setup_.players_ships->size();
    if (!find_flaws(*setup_.players_ships, setup_.fleet).empty()) {
      throw Error(ErrorCode::bad_argument, say({"the player's ships are not the fleet",
                                                "корабли игрока не совпадают с флотом"}));
    }
  }
  require_chart_size(setup_.size);
  Random random(setup_.seed);
  const auto random_ships = [&] {
    return random_arrangement(setup_.size, setup_.fleet, random.next(), counting_, monitor_);
  };
  const Defender player(setup_.players_ships ? *setup_.players_ships : random_ships());
  const Defender engine(random_ships());
  take_aim(states_.emplace_back(State{random, player, engine}));
}

/// The engine is shown the chart of its own shots, and nothing else. It sees the chart in a random
/// mirror, so that it breaks ties differently in each game.
void Duel::take_aim(State& state) const {
  const Size size = setup_.size;
  const bool flips_rows = state.random.chance(50);
  const bool flips_columns = state.random.chance(50);
  const auto mirrored = [&](Cell cell) {
    return Cell{flips_rows ? size.rows - 1 - cell.row : cell.row,
                flips_columns ? size.columns - 1 - cell.column : cell.column};
  };
  Chart view(size);
  for (const Cell cell : cells_of(size)) view.set(mirrored(cell), state.player.chart()[cell]);
  const auto aim =
      choose_shot(view, setup_.fleet, setup_.strategy, state.random.next(), counting_, monitor_);
  state.engines_aim = aim ? std::optional(mirrored(*aim)) : std::nullopt;
}

Duel::Round Duel::shoot(Cell cell) {
  if (is_over()) throw Error(ErrorCode::bad_argument, say({"the game is over", "игра окончена"}));
  State next = now();
  next.players_last_shot = cell;
  Round round{{cell, next.engine.take_shot(cell)}, {}};
  bool is_engines_turn = round.player.report == Report::miss;
  while (is_engines_turn && !next.player.is_beaten()) {
    const Cell aim = next.engines_aim.value();
    next.engines_last_shot = aim;
    round.engine.push_back({aim, next.player.take_shot(aim)});
    is_engines_turn = round.engine.back().report != Report::miss;
    take_aim(next);
  }
  states_.push_back(std::move(next));
  return round;
}

bool Duel::undo() {
  if (states_.size() == 1) return false;
  states_.pop_back();
  return true;
}

// The first line is "duel ROWS COLUMNS FLEET STRATEGY SEED SHOT…". The rest is the player's board,
// if it was given.
std::string Duel::save() const {
  std::string text = formatted("duel {} {} {} {} {}", setup_.size.rows, setup_.size.columns,
                               to_text(setup_.fleet), name_of(setup_.strategy), setup_.seed);
  for (const State& state : std::span(states_).subspan(1)) {
    text += ' ' + cell_name(*state.players_last_shot, Alphabet::latin);
  }
  return text + '\n' + (setup_.players_ships ? to_text(*setup_.players_ships) : "");
}

Duel Duel::restore(std::string_view saved, CountingOptions counting, Monitor monitor) {
  const std::string_view first_line = saved.substr(0, saved.find('\n'));
  std::vector<std::string_view> words = split_words(first_line);
  constexpr std::size_t first_shot = 6;
  words.resize(std::max(words.size(), first_shot));
  const auto rows = parse_number<Index>(words[1]);
  const auto columns = parse_number<Index>(words[2]);
  const std::span strategies(all_strategies);
  const auto strategy = std::ranges::find(strategies, words[4], name_of);
  const auto seed = parse_number<std::uint64_t>(words[5]);
  if (words[0] != "duel" || !rows || !columns || strategy == strategies.end() || !seed) {
    throw Error(ErrorCode::bad_input, say({"this is not a saved game", "это не сохранённая игра"}));
  }

  DuelSetup setup{{*rows, *columns}, parse_fleet(words[3]), *strategy, *seed};
  if (const std::string_view board = trimmed(saved.substr(first_line.size())); !board.empty()) {
    MemorySource source(board);
    setup.players_ships = read_board(source);
  }
  Duel duel(std::move(setup), std::move(counting), std::move(monitor));
  for (const std::string_view shot : std::span(words).subspan(first_shot)) {
    duel.shoot(parse_cell(shot, duel.setup_.size, Alphabet::latin));
  }
  return duel;
}

}  // namespace gridlore::battleship
