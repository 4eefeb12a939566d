#include "check/mistakes.hpp"

#include "check/cases.hpp"
#include "check/mistakes/catalogue.hpp"
#include "gridlore/formats/write.hpp"

namespace gridlore::check {

Run printing(const BitGrid& board) {
  return {.output = to_text(board)};
}

std::vector<Mistake> known_mistakes(const Task& task) {
  std::vector<Mistake> mistakes;
  (task.is_battleship() ? add_ship_mistakes : add_lab_mistakes)(task, mistakes);
  add_general_mistakes(task, mistakes);
  return mistakes;
}

bool explains(const Task& task, const Mistake& mistake, const Problem& problem, const Run& run) {
  if (mistake.fits) return mistake.fits(problem, run);
  const Run model = mistake.run(problem);
  return model.failure ? run.failure == model.failure
                       : judge(task, model.output, run) == Verdict::accepted;
}

bool catches(const Task& task, const Problem& problem, const Mistake& mistake) {
  return judge(task, expected_output(task, problem), mistake.run(problem)) != Verdict::accepted;
}

}  // namespace gridlore::check
