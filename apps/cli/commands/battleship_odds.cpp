#include "cli/battleship/wording.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"

namespace gridlore::cli {
namespace {

constexpr Option untouched_size{"size",
                                "RxC",
                                {"an untouched board of this size, in place of FILE",
                                 "нетронутое поле такого размера вместо FILE"}};

/// Counts are strings, since many readers of JSON round numbers past 2⁵³.
Json odds_as_json(const battleship::Odds& odds) {
  const auto in_digits = [](Count count) { return std::to_string(count); };
  const auto width = static_cast<std::size_t>(odds.size.columns);
  std::vector<Json> rows;
  for (std::size_t start = 0; start < odds.counts.size(); start += width) {
    rows.push_back(Json::array(std::span(odds.counts).subspan(start, width), in_digits));
  }
  return Json::object({{"arrangements", in_digits(odds.arrangements)},
                       {"counts", Json::array(rows)},
                       {"best", odds.best},
                       {"reason", odds.flaw ? to_json(*odds.flaw) : Json()}});
}

/// A row too many or too few would shift the advice by a cell.
void warn_if_unusual(Size size, Console& console) {
  if (size == battleship::usual_board) return;
  console.print(say({"gridlore: warning: the board was read as {}×{}, and the usual one is 10×10",
                     "gridlore: предупреждение: поле прочитано как {}×{}, а обычное поле — 10×10"},
                    size.rows, size.columns),
                Stream::errors);
}

ExitCode run_battleship_odds(Context& context) {
  const GameSettings settings(context);
  const bool is_untouched = settings.given_size && context.arguments().operands().empty();
  const battleship::Chart chart =
      is_untouched ? battleship::Chart(settings.size)
                   : settings.read_chart(*context.open(context.arguments().file(0)));
  if (!settings.given_size && !context.arguments().has(options::fleet)) {
    warn_if_unusual(chart.size(), context.console());
  }
  const battleship::Odds odds = count_odds(chart, settings.fleet, settings.counting);
  Explanation explanation = explain_odds(chart, odds, settings);
  if (is_untouched) {
    explanation.reasons.push_back(
        say({"The board is untouched: with --size, a game is read only from a FILE, or '-'.",
             "Поле нетронуто: с ключом --size игра читается только из FILE или из «-»."}));
  }
  context.save(explanation.picture);
  if (context.wants_json()) {
    context.console().print(odds_as_json(odds));
  } else {
    context.console().print(explanation);
  }
  return ExitCode::answered;
}

}  // namespace

Command battleship_odds_command() {
  return {
      .name = "battleship odds",
      .summary = {"show where to shoot next, by the exact odds",
                  "показать по точным вероятностям, куда стрелять"},
      .details =
          {"Counts every arrangement of the fleet that fits a game in progress, with ships "
           "straight and not touching. Shows each cell's chance of a hit, if all arrangements are "
           "equally likely. The likeliest shot is not proved to be the best strategy.",
           "Подсчитывает все расстановки флота, подходящие к начатой игре; корабли прямые и не "
           "касаются друг друга. Показывает вероятность попадания в каждую клетку, считая все "
           "расстановки равновероятными. Не доказано, что самый вероятный выстрел — лучшая "
           "стратегия."},
      .operands = {{"FILE",
                    {"rows of '.' (unknown), 'o' (a miss), 'x' (a hit on a ship afloat) and '#' (a "
                     "sunk ship); by default, or for '-', stdin",
                     "строки из «.» (неизвестно), «o» (мимо), «x» (ранен) и «#» (убит); по "
                     "умолчанию или для «-» — stdin"},
                    Operand::Need::optional,
                    FileUse::reads}},
      .options = {options::fleet, untouched_size, options::letters, options::picture,
                  options::json},
      .examples = {"battleship odds game.txt --picture odds.png",
                   "battleship odds --size 10x10 --fleet 5,4,3,3,2"},
      .run = run_battleship_odds,
  };
}

}  // namespace gridlore::cli
