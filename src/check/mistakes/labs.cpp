#include <algorithm>
#include <cstdlib>

#include "check/mistakes/catalogue.hpp"
#include "gridlore/analysis/line.hpp"
#include "gridlore/games/knight.hpp"

namespace gridlore::check {
namespace {

void add_knight_mistakes(Catalogue<KnightProblem> knights) {
  const auto counting = [](auto count) {
    return [=](const KnightProblem& problem) {
      std::string output;
      for (const Cell square : problem.squares) output += formatted("{}\n", count(square));
      return output;
    };
  };
  knights.add("board-too-big",
              {"lets the knight land one square past the h-file and the 8th rank",
               "разрешает коню выйти на клетку за вертикаль h и за 8-ю горизонталь"},
              counting([](Cell square) {
                return knight::attacks({square.row + 1, square.column}, {9, 9}).size();
              }));
  knights.add("misses-first-lines",
              {"never lets the knight land on the a-file or the 1st rank",
               "не даёт коню встать на вертикаль a и на 1-ю горизонталь"},
              counting([](Cell square) {
                return std::ranges::count_if(knight::attacks(square), [](Cell to) {
                  return to.column > 0 && to.row < knight::chessboard.rows - 1;
                });
              }));
}

void add_fifteen_mistakes(Catalogue<FifteenProblem> pairs) {
  // What each model goes by: how many cells differ, and how far the blank went.
  const auto judging = [](bool (*is_move)(int differences, Index down, Index across)) {
    return [=](const FifteenProblem& p) {
      int differences = 0;
      for (std::size_t at = 0; at < p.before.tiles().size(); ++at) {
        differences += p.before.tiles()[at] != p.after.tiles()[at] ? 1 : 0;
      }
      return is_move(differences, p.after.blank_cell().row - p.before.blank_cell().row,
                     p.after.blank_cell().column - p.before.blank_cell().column);
    };
  };
  pairs.add("wraps-round-a-row",
            {"lets a tile slide from the end of one row to the start of the next",
             "разрешает фишке перейти с конца одного ряда в начало следующего"},
            judging([](int differences, Index down, Index across) {
              const Index step = std::abs(4 * down + across);
              return differences == 2 && (step == 1 || step == 4);
            }));
  pairs.add("any-swap",
            {"accepts any two cells that changed places", "принимает любой обмен двух клеток"},
            judging([](int differences, Index, Index) { return differences == 2; }));
  pairs.add("any-jump",
            {"lets any tile jump into the blank, next to it or not",
             "разрешает любой фишке прыгнуть на пустую клетку, даже не соседней"},
            judging([](int differences, Index down, Index across) {
              return differences == 2 && (down != 0 || across != 0);
            }));
  pairs.add("only-the-blank",
            {"checks where the blank went, but not that the other tiles stayed",
             "проверяет, куда ушла пустая клетка, но не проверяет остальные фишки"},
            judging([](int, Index down, Index across) {
              return std::abs(down) + std::abs(across) == 1;
            }));
  pairs.add("slides-diagonally",
            {"lets a tile slide diagonally", "разрешает сдвигать фишку по диагонали"},
            judging([](int differences, Index down, Index across) {
              return differences == 2 && std::max(std::abs(down), std::abs(across)) == 1;
            }));
}

void add_line_mistakes(Catalogue<LineProblem> lines) {
  const auto skipping = [](Cell LineProblem::* skipped) {
    return [=](const LineProblem& p) {
      return std::ranges::all_of(trace_line(p.field, p.start, p.end).blocked,
                                 [&](Cell cell) { return cell == p.*skipped; });
    };
  };
  lines.add("skips-the-end",
            {"does not check the line's last cell", "не проверяет последнюю клетку линии"},
            skipping(&LineProblem::end));
  lines.add("skips-the-start",
            {"does not check the line's first cell", "не проверяет первую клетку линии"},
            skipping(&LineProblem::start));
  lines.add("whole-rectangle",
            {"checks the whole rectangle between the ends, not the line",
             "проверяет весь прямоугольник между концами, а не линию"},
            [](const LineProblem& p) {
              const Rect box = enclosing(rect_of(p.start), rect_of(p.end));
              BitGrid outside = p.field;
              BitGrid inside(p.field.size());
              inside.fill(box);
              outside.subtract(inside);
              return outside == p.field;
            });
}

}  // namespace

void add_lab_mistakes(const Task& task, std::vector<Mistake>& mistakes) {
  if (task.question == Question::knight) add_knight_mistakes(Catalogue<KnightProblem>(mistakes));
  if (task.question == Question::fifteen) add_fifteen_mistakes(Catalogue<FifteenProblem>(mistakes));
  if (task.question == Question::line) add_line_mistakes(Catalogue<LineProblem>(mistakes));
}

}  // namespace gridlore::check
