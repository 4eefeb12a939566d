#include <algorithm>
#include <array>
#include <numeric>

#include "exercises/fifteen/fifteen.hpp"
#include "exercises/suite.hpp"

namespace gridlore::exercises {
namespace {

using Tiles = std::vector<fifteen::Tile>;

constexpr Index puzzle_cells = 16;

Tiles shuffled_with_blank_at(Index blank, Random& random) {
  Tiles tiles(puzzle_cells - 1);
  std::iota(tiles.begin(), tiles.end(), 1);
  random.shuffle(tiles);
  tiles.insert(tiles.begin() + blank, fifteen::blank);
  return tiles;
}

Tiles swapped(Tiles tiles, Index first, Index second) {
  std::iter_swap(tiles.begin() + first, tiles.begin() + second);
  return tiles;
}

Case pair_of(const Tiles& before, const Tiles& after) {
  return Case::of(FifteenProblem{{puzzle_box, before}, {puzzle_box, after}});
}

}  // namespace

void FifteenExercise::add_tests(SuiteBuilder& suite) const {
  Random& random = suite.random();
  for (Index blank = 0; blank < puzzle_cells; ++blank) {
    const Tiles before = shuffled_with_blank_at(blank, random);
    // The blank goes everywhere, and stays; then the slide is spoiled by a second change.
    for (Index other = 0; other < puzzle_cells; ++other)
      suite.add(pair_of(before, swapped(before, blank, other)));
    const Index beside = blank ^ 1;
    const Tiles after_slide = swapped(before, blank, beside);
    suite.add(pair_of(before, swapped(after_slide, beside, beside ^ 4)));
    for (const Index apart : {1, 4, 15}) {
      const Index far = (blank + 6) % puzzle_cells;
      suite.add(pair_of(before, swapped(after_slide, far, far ^ apart)));
      suite.add(pair_of(before, swapped(before, far, far ^ apart)));
    }
    // The same, with the two cells side by side in the middle of a row or a column.
    suite.add(pair_of(before, swapped(after_slide, blank ^ 10, blank ^ 9)));
    suite.add(pair_of(before, swapped(after_slide, blank ^ 10, blank ^ 6)));
  }
  suite.balance([&] {
    const Index blank = random.between(0, puzzle_cells - 1);
    const Tiles before = shuffled_with_blank_at(blank, random);
    return pair_of(before, swapped(before, blank, random.between(0, puzzle_cells - 1)));
  });
}

/// The box cannot shrink, but a pair is easier to read when the first position is in order.
std::vector<ShrinkPass> FifteenExercise::shrink_passes(const Case& problem) const {
  const auto& [before, after] = problem.as<FifteenProblem>();
  Tiles new_numbers(before.tiles().size());
  fifteen::Tile next = 0;
  for (const fifteen::Tile tile : before.tiles()) {
    new_numbers[tile] = tile == fifteen::blank ? tile : ++next;
  }
  const auto renumbered = [&](const fifteen::Position& position) {
    Tiles tiles;
    for (const fifteen::Tile tile : position.tiles()) tiles.push_back(new_numbers[tile]);
    return tiles;
  };
  if (std::ranges::equal(renumbered(before), before.tiles())) return {};
  const Case sorted = pair_of(renumbered(before), renumbered(after));
  return {{1, [sorted](std::size_t) { return Case(sorted); }}};
}

}  // namespace gridlore::exercises
