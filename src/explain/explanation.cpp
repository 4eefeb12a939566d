#include "explain/explanation.hpp"

#include "base/prose.hpp"
#include "gridlore/games/knight.hpp"

namespace gridlore::explain {

std::string to_terminal(const Explanation& explanation, const draw::Terminal& terminal) {
  std::string text = draw::to_terminal(explanation.picture, terminal) + '\n' +
                     explanation.picture.title.in(terminal.language) + '\n';
  for (const Message& reason : explanation.reasons) text += wrapped(reason.in(terminal.language));
  return text;
}

Explanation explain_problem(const Task& task, const Problem& problem, LineRules rules) {
  if (const auto* const ships = std::get_if<ShipProblem>(&problem)) {
    return explain_ships(task, *ships);
  }
  if (const auto* const pair = std::get_if<FifteenProblem>(&problem)) return explain_move(*pair);
  if (const auto* const line = std::get_if<LineProblem>(&problem)) {
    return explain_line(line->field, trace_line(line->field, line->start, line->end, rules));
  }
  return explain_attacks(std::get<KnightProblem>(problem).squares, knight::chessboard);
}

}  // namespace gridlore::explain
