#include <array>

#include "base/notation.hpp"
#include "cli/battleship/estimate.hpp"
#include "cli/battleship/settings.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"

namespace gridlore::cli {
namespace {

constexpr std::size_t most_games = 1'000'000;

constexpr Option games_option{"games",
                              "N",
                              {"games for each strategy; 100 by default",
                               "число игр для каждой стратегии; по умолчанию 100"}};

struct Score {
  battleship::Strategy strategy;
  std::vector<Count> shots;
  Estimate mean;
  std::optional<Estimate>
      over_exact;  ///< Game by game, so that the luck of the boards cancels out.
};

Score score_of(battleship::Strategy strategy, std::vector<Count> shots, const Score* exact) {
  std::vector<double> values(shots.begin(), shots.end());
  Score score{strategy, std::move(shots), estimate_mean(values)};
  if (exact == nullptr) return score;
  for (std::size_t game = 0; game < values.size(); ++game) {
    values[game] -= static_cast<double>(exact->shots[game]);
  }
  score.over_exact = estimate_mean(values);
  return score;
}

Json interval_as_json(const Estimate& estimate) {
  if (!estimate.margin) return {};
  return Json::array(
      std::array{estimate.mean - *estimate.margin, estimate.mean + *estimate.margin});
}

Json score_as_json(const Score& score) {
  const std::optional<Estimate>& over = score.over_exact;
  return Json::object({{"name", strategy_name(score.strategy)},
                       {"mean", score.mean.mean},
                       {"interval", interval_as_json(score.mean)},
                       {"over_exact", over ? Json::object({{"mean", over->mean},
                                                           {"interval", interval_as_json(*over)}})
                                           : Json()},
                       {"shots", Json::array(score.shots)}});
}

std::string with_margin(const std::optional<Estimate>& estimate) {
  if (!estimate) return "";
  return formatted("{:.2f}", estimate->mean) +
         (estimate->margin ? formatted(" ± {:.2f}", *estimate->margin) : "");
}

void print_scores(std::span<const Score> scores, const battleship::SimulationOptions& simulation,
                  Console& console) {
  console.print(
      say({"Mean shots to win, with 95 % intervals. Games: {}. Seed: {}.",
           "Среднее число выстрелов до победы и 95%-е интервалы. Игр: {}. Значение --seed: {}."},
          simulation.games, simulation.seed));
  const auto print_row = [&](const Message& name, const Message& shots, const Message& over) {
    const Language language = console.language();
    console.write(formatted("{}\n", trimmed(formatted("{:<10} {:<16} {}", name.in(language),
                                                      shots.in(language), over.in(language)))));
  };
  print_row(say({"strategy", "стратегия"}), say({"shots", "выстрелов"}),
            scores.size() > 1 ? say({"more than exact", "больше, чем у exact"}) : Message{});
  for (const Score& score : scores) {
    print_row(verbatim(std::string(strategy_name(score.strategy))),
              verbatim(with_margin(score.mean)), verbatim(with_margin(score.over_exact)));
  }
}

ExitCode run_battleship_simulate(Context& context) {
  const GameSettings settings(context);
  Console& console = context.console();
  battleship::SimulationOptions simulation{.size = settings.size,
                                           .fleet = settings.fleet,
                                           .seed = context.seed(),
                                           .threads = context.threads(),
                                           .memory = context.memory()};
  simulation.games = context.arguments()
                         .number<std::size_t>(games_option, 1, most_games)
                         .value_or(simulation.games);

  std::vector<Score> scores;
  for (const battleship::Strategy strategy : all_strategies) {
    if (settings.strategy.value_or(strategy) != strategy) continue;
    simulation.on_progress = [&](std::size_t done) {
      console.progress([&] {
        return say({"{}: game {} of {}", "{}: игра {} из {}"}, strategy_name(strategy), done,
                   simulation.games);
      });
    };
    scores.push_back(score_of(strategy, simulate(strategy, simulation),
                              scores.empty() ? nullptr : &scores.front()));
  }

  if (context.wants_json()) {
    console.print(Json::object({{"games", simulation.games},
                                {"seed", simulation.seed},
                                {"strategies", Json::array(scores, score_as_json)}}));
  } else {
    print_scores(scores, simulation, console);
  }
  return ExitCode::answered;
}

}  // namespace

Command battleship_simulate_command() {
  return {
      .name = "battleship simulate",
      .summary = {"compare strategies by their mean shots to win",
                  "сравнить стратегии по числу выстрелов до победы"},
      .details = {"Plays each strategy, or only the one given, against the same uniformly random "
                  "arrangements, until all ships are sunk.",
                  "Каждая стратегия или только указанная играет против одних и тех же "
                  "равновероятных расстановок, пока не потопит все корабли."},
      .operands = {},
      .options = {games_option, options::seed, options::strategy, options::fleet, options::sea_size,
                  options::json},
      .examples = {"battleship simulate --games 30 --seed 1"},
      .run = run_battleship_simulate,
  };
}

}  // namespace gridlore::cli
