#include "base/prose.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/options.hpp"
#include "cli/square_operand.hpp"
#include "explain/explanation.hpp"
#include "gridlore/games/knight.hpp"
#include "gridlore/games/knight_routes.hpp"

namespace gridlore::cli {
namespace {

constexpr Option obstacles_option{"board",
                                  "FILE",
                                  {"a board in any format, whose filled cells cannot be landed on",
                                   "поле в любом формате; на занятые клетки вставать нельзя"},
                                  FileUse::reads};

/// On an open board, the length of a longer path is still told.
constexpr Count longest_listed_path = 10'000'000;

Explanation explain_path(Size size, std::optional<BitGrid> obstacles,
                         const std::vector<Cell>& cells, std::optional<Count> length, Cell from,
                         Cell to) {
  Explanation result{explain::picture_of_chessboard(size), {}};
  const bool has_filled_end = obstacles && ((*obstacles)[from] || (*obstacles)[to]);
  if (obstacles) {
    result.picture.layers.push_back(
        {draw::Role::filled, std::move(*obstacles), say({"filled", "занято"})});
  }
  if (cells.empty()) {
    result.picture.layers.push_back(
        {draw::Role::target, std::vector{from, to}, say({"the two ends", "начало и конец"})});
    result.picture.focus = rect_of(from);
  }
  result.picture = explain::picture_of_route(std::move(result.picture), cells, 0);
  result.picture.title =
      length ? say({"Moves in a shortest path: {}", "Ходов в кратчайшем пути: {}"}, *length)
             : say({"The knight cannot get there", "Конь не может туда попасть"});
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(knight::square_name(cell, size));
  if (!cells.empty()) result.reasons.push_back(list_of(names, 1000));
  if (has_filled_end) {
    result.reasons.push_back(
        say({"One of the two ends is filled.", "Начальная или конечная клетка занята."}));
  }
  return result;
}

ExitCode run_knight_path(Context& context) {
  const Arguments& arguments = context.arguments();
  arguments.forbid_together(obstacles_option, options::chessboard_size);
  std::optional<BitGrid> obstacles;
  if (const auto path = arguments.text(obstacles_option)) {
    obstacles = read_board(*context.open(*path), context.read_options());
  }
  const Size size = obstacles
                        ? obstacles->size()
                        : arguments.size(options::chessboard_size).value_or(knight::chessboard);
  const Cell from = to_square(arguments.operands()[0], size);
  const Cell to = to_square(arguments.operands()[1], size);

  std::optional<Count> length;
  std::vector<Cell> cells;
  if (obstacles) {
    cells = knight::shortest_path(from, to, *obstacles, context.memory());
    length = cells.empty() ? std::nullopt : std::optional(cells.size() - 1);
  } else {
    length = knight::distance(from, to, size);
    if (length <= longest_listed_path) {
      cells = knight::shortest_path(from, to, size, context.memory());
    }
  }

  if (context.wants_picture() || !context.wants_json()) {
    const Explanation explanation =
        explain_path(size, std::move(obstacles), cells, length, from, to);
    context.save(explanation.picture);
    if (!context.wants_json()) context.console().print(explanation);
  }
  const bool is_too_long = length && cells.empty();
  if (is_too_long) {
    context.console().print(say({"gridlore: a path of over {} moves is not listed",
                                 "gridlore: путь длиннее {} ходов не выводится"},
                                longest_listed_path),
                            Stream::errors);
  }
  if (context.wants_json()) {
    context.console().print(Json::object({{"reachable", length.has_value()},
                                          {"length", length},
                                          {"cells", is_too_long ? Json() : Json::array(cells)}}));
  }
  return ExitCode::answered;
}

}  // namespace

Command knight_path_command() {
  return {
      .name = "knight path",
      .summary = {"find a knight's shortest path", "найти кратчайший путь коня"},
      .details = {"Finds a shortest path between two squares: by formula on an open board of any "
                  "size, or by search among the filled cells of --board.",
                  "Находит кратчайший путь между двумя клетками: по формуле на пустой доске любого "
                  "размера или поиском среди занятых клеток поля --board."},
      .operands = {{"FROM",
                    {"as a1, the bottom left square, or as R,C from 0",
                     "клетка вида a1 (левая нижняя) или R,C, считая от 0"}},
                   {"TO", {"written in the same way", "записывается так же"}}},
      .options = options::with_reading(
          {options::chessboard_size, obstacles_option, options::picture, options::json}),
      .examples = {"knight path a1 h8",
                   "knight path 0,0 200,250 --board city.map --picture path.png"},
      .run = run_knight_path,
  };
}

}  // namespace gridlore::cli
