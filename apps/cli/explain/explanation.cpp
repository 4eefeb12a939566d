#include "cli/explain/explanation.hpp"

#include "cli/help.hpp"
#include "grid/format.hpp"
#include "gridlore/games/knight.hpp"

namespace gridlore::cli {

void print(const Explanation& explanation, Console& console, Stream stream) {
  console.print(explanation.picture, stream);
  console.write("\n", stream);
  console.print(explanation.picture.title, stream);
  for (const Message& reason : explanation.reasons) {
    console.write(wrapped(reason.in(console.language())), stream);
  }
}

Explanation explain(const Task& task, const Problem& problem, LineRules rules) {
  if (const auto* const ships = std::get_if<ShipProblem>(&problem)) {
    return explain_ships(task, *ships);
  }
  if (const auto* const pair = std::get_if<FifteenProblem>(&problem)) return explain_move(*pair);
  if (const auto* const line = std::get_if<LineProblem>(&problem)) {
    return explain_line(line->field, trace_line(line->field, line->start, line->end, rules));
  }
  return explain_attacks(std::get<KnightProblem>(problem).squares, knight::chessboard);
}

Message list_of(const std::vector<std::string>& items, std::size_t most) {
  std::string text;
  for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
    text += (index > 0 ? ", " : "") + items[index];
  }
  if (items.size() <= most) return verbatim(text);
  return say({"{} and {} more", "{} и ещё {}"}, text, items.size() - most);
}

}  // namespace gridlore::cli
