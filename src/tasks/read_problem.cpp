#include <utility>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/text/words.hpp"
#include "games/fifteen/tile_words.hpp"
#include "gridlore/games/knight.hpp"
#include "gridlore/tasks/problem.hpp"
#include "tasks/board_with_cells.hpp"

namespace gridlore {
namespace {

KnightProblem read_knight(ByteSource& source) {
  text::WordReader reader(source);
  const auto first = reader.next();
  const auto count = parse_number<Count>(first.text);
  if (!count) {
    reader.cursor().fail_expecting(say({"the number of squares", "количество клеток"}), first.text,
                                   first.spot);
  }
  KnightProblem problem;
  while (problem.squares.size() < *count) {
    const auto token = reader.next();
    const auto square = knight::parse_square(token.text);
    if (!square) {
      reader.cursor().fail_expecting(
          say({"square {} of {}, from a1 to h8", "клетка {} из {}, от a1 до h8"},
              problem.squares.size() + 1, *count),
          token.text, token.spot);
    }
    problem.squares.push_back(*square);
  }
  reader.expect_end();
  return problem;
}

FifteenProblem read_fifteen(ByteSource& source) {
  constexpr Size box{4, 4};
  text::WordReader reader(source);
  const auto read_one = [&] {
    std::vector<fifteen::TileWord> words;
    while (words.size() < box.area()) {
      words.push_back(fifteen::to_tile_word(reader.next(), reader.cursor()));
    }
    return fifteen::to_position(words, box, reader.cursor());
  };
  fifteen::Position before = read_one();
  reader.skip_titles();
  fifteen::Position after = read_one();
  reader.expect_end();
  return {std::move(before), std::move(after)};
}

}  // namespace

Problem read_problem(const Task& task, ByteSource& source, const ReadOptions& options) {
  switch (task.question) {
    case Question::knight: return read_knight(source);
    case Question::fifteen: return read_fifteen(source);
    case Question::line: {
      BoardWithCells input = read_field_and_ends(source, options, Ends::required);
      return LineProblem{std::move(input.board), input.cells[0], input.cells[1]};
    }
    case Question::shot: {
      BoardWithCells input = read_board_and_shot(source, options);
      return ShipProblem{std::move(input.board), input.cells[0]};
    }
    default: return ShipProblem{read_board(source, options), std::nullopt};
  }
}

}  // namespace gridlore
