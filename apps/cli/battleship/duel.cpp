// A game against the engine.

#include "base/prose.hpp"
#include "base/random.hpp"
#include "cli/battleship/dialogue.hpp"
#include "cli/battleship/pictures.hpp"
#include "cli/battleship/wording.hpp"
#include "games/battleship/chart_size.hpp"
#include "grid/cells.hpp"
#include "gridlore/games/battleship_random.hpp"

namespace gridlore::cli {
namespace {

BitGrid read_own_ships(const Context& context, const GameSettings& settings,
                       const std::string& path) {
  const std::unique_ptr<ByteSource> file = context.open(path);
  BitGrid ships = read_board(*file, context.read_options());
  settings.require_size(ships.size(), file->name());
  GridRows rows(ships);
  const std::vector<battleship::Flaw> flaws = find_flaws(rows, settings.fleet, context.memory());
  if (!flaws.empty()) {
    throw Error(ErrorCode::bad_input, describe(flaws.front(), settings), {file->name()});
  }
  return ships;
}

/// The help names the symbols. With legends, the letters would scroll off a screen of 24 lines.
draw::Picture without_legend(draw::Picture picture) {
  for (draw::Layer& layer : picture.layers) layer.legend = {};
  return picture;
}

class Duel {
 public:
  Duel(Context& context, const GameSettings& settings, const std::optional<std::string>& own_board)
      : context_(&context),
        settings_(&settings),
        seed_(context.seed()),
        random_(seed_),
        player_(own_board ? read_own_ships(context, settings, *own_board)
                          : random_ships(settings.size)),
        engine_(random_ships(player_.chart().size())),
        engines_aim_(aim()) {}

  void play() {
    context_->save(engines_board());  // So that a bad path is told before the game, and not after.
    show_boards();
    show_help();
    while (!is_over() && !has_quit_) {
      const std::optional<std::string> line = console().ask(say({"Your shot: ", "Ваш выстрел: "}));
      if (!line) break;
      if (!line->empty()) console().forgive_slip([&] { obey(*line); });
    }
    if (!is_over()) {
      has_quit_ = true;
      show_boards();
    }
    report_result();
  }

 private:
  [[nodiscard]] Console& console() const { return context_->console(); }
  [[nodiscard]] Stream stream() const { return context_->dialogue_stream(); }
  [[nodiscard]] bool is_over() const { return player_.is_beaten() || engine_.is_beaten(); }

  BitGrid random_ships(Size size) {
    battleship::require_chart_size(size);
    return random_arrangement(size, settings_->fleet, random_.next(), settings_->counting);
  }

  /// The engine is shown the chart of its own shots, and nothing else. It sees the chart in a
  /// random mirror, so that it breaks ties differently in each game.
  std::optional<Cell> aim() {
    const Size size = player_.chart().size();
    const bool flips_rows = random_.chance(50);
    const bool flips_columns = random_.chance(50);
    const auto mirrored = [&](Cell cell) {
      return Cell{flips_rows ? size.rows - 1 - cell.row : cell.row,
                  flips_columns ? size.columns - 1 - cell.column : cell.column};
    };
    battleship::Chart view(size);
    for (const Cell cell : cells_of(size)) view.set(mirrored(cell), player_.chart()[cell]);
    const std::optional<Cell> shot = choose_shot(
        view, settings_->fleet, settings_->strategy.value_or(battleship::Strategy::exact),
        random_.next(), settings_->counting);
    return shot ? std::optional(mirrored(*shot)) : std::nullopt;
  }

  void obey(std::string_view line) {
    switch (parse_request(line)) {
      case Request::none: shoot(parse_new_shot(line, engine_.chart(), settings_->alphabet)); break;
      case Request::help: show_help(); break;
      case Request::hint: show_hint(); break;
      case Request::undo:
        fail_usage(say({"a shot at the engine cannot be taken back",
                        "в игре с программой выстрел отменить нельзя"}));
      case Request::quit: has_quit_ = true;
    }
  }

  void shoot(Cell cell) {
    const battleship::Report report = engine_.take_shot(cell);
    players_last_shot_ = cell;
    std::vector<Message> news{say({"You shoot at {}", "Вы стреляете в {}"},
                                  describe_shot(cell, report, settings_->alphabet))};
    for (bool is_engines_turn = report == battleship::Report::miss;
         is_engines_turn && !is_over();) {
      engines_last_shot_ = engines_aim_.value();
      const battleship::Report answer = player_.take_shot(*engines_last_shot_);
      news.push_back(say({"The engine shoots at {}", "Программа стреляет в {}"},
                         describe_shot(*engines_last_shot_, answer, settings_->alphabet)));
      is_engines_turn = answer != battleship::Report::miss;
      engines_aim_ = aim();
    }
    show_boards();
    for (const Message& line : news) console().print(line, stream());
  }

  [[nodiscard]] draw::Picture board_of(const battleship::Defender& side,
                                       std::optional<Cell> last_shot, bool shows_ships) const {
    draw::Picture picture = picture_of_chart(side.chart(), settings_->alphabet);
    if (shows_ships) {
      picture.layers.push_back({draw::Role::room, side.unharmed(), say({"a ship", "корабль"})});
    }
    if (last_shot) {
      picture.layers.push_back({draw::Role::target, std::vector{*last_shot},
                                say({"the last shot", "последний выстрел"})});
      picture.focus = rect_of(*last_shot);
    }
    return picture;
  }

  [[nodiscard]] draw::Picture engines_board() const {
    draw::Picture picture = board_of(engine_, players_last_shot_, is_over() || has_quit_);
    const battleship::Fleet afloat = settings_->fleet.without(engine_.chart().sunk_ships());
    picture.title = afloat.empty() ? say({"The engine's ships", "Корабли программы"})
                                   : say({"The engine's: {}", "У программы: {}"}, to_text(afloat));
    return picture;
  }

  void show_boards() const {
    draw::Picture own = board_of(player_, engines_last_shot_, true);
    own.title = say({"Your ships", "Ваши корабли"});
    console().write("\n", stream());
    console().print(without_legend(std::move(own)), without_legend(engines_board()), stream());
    console().write("\n", stream());
  }

  void show_help() const {
    const Size size = engine_.chart().size();
    const Message help = say(
        {"Type a cell, such as {}. After a hit you shoot again. 'hint' shows the odds, and 'quit' "
         "ends the game.\n+ ship, o miss, x hit, # sunk, ~ no ship can be here, ( ) the last shot.",
         "Введите клетку, например {}. После попадания вы стреляете снова. «совет» покажет "
         "вероятности, «выход» закончит игру.\n+ корабль, o мимо, x ранен, # убит, ~ корабля быть "
         "не может, ( ) последний ход."},
        cell_name({(size.rows - 1) / 2, (size.columns - 1) / 2}, settings_->alphabet));
    console().write(wrapped(help.in(console().language())), stream());
  }

  void show_hint() const {
    const battleship::Odds odds =
        count_odds(engine_.chart(), settings_->fleet, settings_->counting);
    console().print(explain_odds(engine_.chart(), odds, *settings_), stream());
  }

  void report_result() const {
    Message verdict = say({"The game is left unfinished.", "Игра не закончена."});
    if (engine_.is_beaten()) verdict = say({"You win!", "Вы победили!"});
    if (player_.is_beaten()) verdict = say({"The engine wins.", "Победила программа."});
    console().print(say({"{} Your shots: {}. The engine's: {}. Seed: {}.",
                         "{} Ваших выстрелов: {}. У программы: {}. Значение --seed: {}."},
                        verdict, engine_.shots_taken(), player_.shots_taken(), seed_),
                    stream());
    console().flush();
    context_->save(engines_board());
    if (!context_->wants_json()) return;
    const char* const winner = engine_.is_beaten() ? "player" : "engine";
    console().print(Json::object({{"winner", is_over() ? Json(winner) : Json()},
                                  {"shots", engine_.shots_taken()},
                                  {"engine_shots", player_.shots_taken()},
                                  {"seed", seed_}}));
  }

  Context* context_;
  const GameSettings* settings_;
  std::uint64_t seed_;
  Random random_;
  battleship::Defender player_;
  battleship::Defender engine_;
  std::optional<Cell> engines_aim_;  ///< Taken ahead, so that a game too big to count never begins.
  std::optional<Cell> players_last_shot_;
  std::optional<Cell> engines_last_shot_;
  bool has_quit_ = false;
};

}  // namespace

void play_against_engine(Context& context, const GameSettings& settings,
                         const std::optional<std::string>& own_board) {
  Duel(context, settings, own_board).play();
}

}  // namespace gridlore::cli
