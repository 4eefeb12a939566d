#include <array>

#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/options.hpp"
#include "explain/explanation.hpp"
#include "gridlore/games/knight.hpp"
#include "gridlore/games/knight_routes.hpp"

namespace gridlore::cli {
namespace {

constexpr Option closed_flag{
    "closed", "", {"end a knight's move from the start", "закончить в ходе коня от начала"}};

/// For JSON, in the order of knight::NoTour.
constexpr std::array reason_names{"too-narrow", "odd-area", "side-of-four", "too-small"};

Message why_no_tour_in_words(knight::NoTour reason) {
  switch (reason) {
    case knight::NoTour::too_narrow:
      return say({"With a side of 1 or 2, a knight cannot make its way round the board.",
                  "Когда сторона равна 1 или 2, конь не может обойти доску."});
    case knight::NoTour::odd_area:
      return say(
          {"Each move changes the colour, so a closed tour needs an even number of squares.",
           "Каждый ход меняет цвет клетки, поэтому замкнутому обходу нужно чётное число клеток."});
    case knight::NoTour::side_of_four:
      return say(
          {"With a side of 4, a closed tour would alternate outer and inner lines just as it does "
           "colours, and so miss half of the squares.",
           "Когда сторона равна 4, замкнутый обход чередовал бы крайние и средние линии так же, "
           "как цвета, и пропустил бы половину клеток."});
    case knight::NoTour::too_small: break;
  }
  return say(
      {"The board is too small. There is no tour on 3×3, 3×5, 3×6 or 4×4, and no closed one on "
       "3×8.",
       "Доска слишком мала. Обхода нет на 3×3, 3×5, 3×6 и 4×4, а замкнутого нет ещё и на 3×8."});
}

ExitCode run_knight_tour(Context& context) {
  const Size size = context.arguments().size(options::chessboard_size).value_or(knight::chessboard);
  const knight::Tour kind =
      context.arguments().has(closed_flag) ? knight::Tour::closed : knight::Tour::open;
  const std::optional<knight::NoTour> reason = why_no_tour(size, kind);
  // The text of a cell takes more room than the cell.
  const std::vector<Cell> cells = make_tour(size, kind, context.memory().shared_by(5));

  Console& console = context.console();
  if (context.wants_picture() || !context.wants_json()) {
    Explanation explanation{
        explain::picture_of_route(explain::picture_of_chessboard(size), cells, 1), {}};
    explanation.picture.title =
        reason
            ? say({"There is no such tour", "Такого обхода нет"})
            : say({"A knight's tour of {}×{}", "Обход конём доски {}×{}"}, size.rows, size.columns);
    if (reason) explanation.reasons.push_back(why_no_tour_in_words(*reason));
    if (!reason && kind == knight::Tour::closed) {
      explanation.picture.title = say({"{}, closed", "{}, замкнутый"}, explanation.picture.title);
      explanation.picture.route.push_back(cells.front());
    }
    context.save(explanation.picture);
    if (!context.wants_json()) console.print(explanation);
  }
  if (context.wants_json()) {
    console.print(Json::object(
        {{"exists", !reason},
         {"cells", Json::array(cells)},
         {"reason", reason ? Json(reason_names.at(static_cast<std::size_t>(*reason))) : Json()}}));
  }
  return ExitCode::answered;
}

}  // namespace

Command knight_tour_command() {
  return {
      .name = "knight tour",
      .summary = {"take a knight once over every square", "обойти конём все клетки по одному разу"},
      .details = {"Builds a tour for any board that has one, in time linear in its squares, or "
                  "tells why there is none. --json lists every square.",
                  "Строит обход любой доски, где он есть, за время, линейное по числу клеток, или "
                  "объясняет, почему его нет. Ключ --json выводит все клетки."},
      .operands = {},
      .options = {options::chessboard_size, closed_flag, options::picture, options::json},
      .examples = {"knight tour --closed", "knight tour --size 30x50 --picture tour.svg"},
      .run = run_knight_tour,
  };
}

}  // namespace gridlore::cli
