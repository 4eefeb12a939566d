#pragma once

#include "base/random.hpp"
#include "games/battleship/shot.hpp"
#include "gridlore/games/battleship_play.hpp"

namespace gridlore::battleship {

/// With the player's shots, this decides a whole game.
struct DuelSetup {
  Size size = usual_board;  ///< Unless `players_ships` are given.
  Fleet fleet = Fleet::russian();
  Strategy strategy = Strategy::exact;
  std::uint64_t seed = 0;
  std::optional<BitGrid> players_ships;  ///< By default they are put at random.
};

/// A game against the engine. The player shoots first, and a hit earns another shot. A call that
/// throws changes nothing.
class Duel {
 public:
  struct Round {
    Shot player;
    std::vector<Shot> engine;  ///< After the player's miss: up to its own, or to its win.
  };

  struct State {
    Random random;
    Defender player;
    Defender engine;
    std::optional<Cell> players_last_shot;
    std::optional<Cell> engines_last_shot;
    std::optional<Cell>
        engines_aim;  ///< Taken ahead, so that a game too big to count never begins.
  };

  /// Throws ErrorCode::bad_argument if the player's ships are not the fleet.
  explicit Duel(DuelSetup setup, CountingOptions counting = {}, Monitor monitor = {});

  /// Throws as require_unshot() does, and once the game is over.
  Round shoot(Cell cell);

  /// Takes back the last round, if there is one. The same shot would get the same reply.
  bool undo();

  /// The setup and the player's shots, as text for restore(), which plays them again.
  [[nodiscard]] std::string save() const;
  [[nodiscard]] static Duel restore(std::string_view saved, CountingOptions counting = {},
                                    Monitor monitor = {});

  [[nodiscard]] const DuelSetup& setup() const { return setup_; }
  [[nodiscard]] const State& now() const { return states_.back(); }
  [[nodiscard]] bool is_over() const {
    return now().player.is_beaten() || now().engine.is_beaten();
  }

 private:
  void take_aim(State& state) const;

  DuelSetup setup_;
  CountingOptions counting_;
  Monitor monitor_;
  std::vector<State> states_;
};

}  // namespace gridlore::battleship
