#include "cli/battleship/pictures.hpp"
#include "cli/battleship/wording.hpp"
#include "cli/board_input.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"

namespace gridlore::cli {
namespace {

constexpr Option required_size{
    "size",
    "RxC",
    {"a board of any other size is an error", "поле другого размера считается ошибкой"}};

Explanation explain_flaws(const BitGrid& ships, std::span<const battleship::Flaw> flaws,
                          const GameSettings& settings) {
  Explanation explanation{picture_of_ships(ships, settings.alphabet), {}};
  explanation.picture.title = flaws.empty()
                                  ? say({"The board is valid", "Расстановка правильная"})
                                  : say({"The board is not valid", "Расстановка неправильная"});
  mark_flaws(explanation.picture, flaws);
  for (const battleship::Flaw& flaw : flaws) {
    explanation.reasons.push_back(describe(flaw, settings));
  }
  return explanation;
}

ExitCode run_battleship_validate(Context& context) {
  const GameSettings settings(context);
  BoardInput input(context);
  constexpr unsigned with_picture = 3;  // It holds the ships again, and the cells at fault.
  const bool is_drawn = context.wants_picture() || !context.wants_json();
  if (settings.given_size) {
    settings.require_size(input.hold(with_picture).size(), context.arguments().file(0));
  }
  const BitGrid* const ships = is_drawn ? &input.hold(with_picture) : nullptr;
  const std::vector<battleship::Flaw> flaws =
      find_flaws(input.rows(), settings.fleet, context.memory());
  if (ships != nullptr) {
    const Explanation explanation = explain_flaws(*ships, flaws, settings);
    context.save(explanation.picture);
    if (!context.wants_json()) context.console().print(explanation);
  }
  if (context.wants_json()) {
    const auto reason = [](const battleship::Flaw& flaw) { return to_json(flaw); };
    context.console().print(
        Json::object({{"valid", flaws.empty()}, {"reasons", Json::array(flaws, reason)}}));
  }
  return ExitCode::answered;
}

}  // namespace

Command battleship_validate_command() {
  return {
      .name = "battleship validate",
      .summary = {"check that a board holds exactly the fleet",
                  "проверить, что на поле стоит ровно этот флот"},
      .details = {"Checks that the ships are straight, do not touch, and have just the fleet's "
                  "lengths. If not, shows why.",
                  "Проверяет, что корабли прямые, не касаются друг друга и имеют ровно те длины, "
                  "что во флоте. Если нет, показывает почему."},
      .operands = {options::board_file},
      .options = options::with_reading(
          {options::fleet, required_size, options::letters, options::picture, options::json}),
      .examples = {"battleship validate board.txt --fleet 5,4,3,3,2"},
      .run = run_battleship_validate,
  };
}

}  // namespace gridlore::cli
