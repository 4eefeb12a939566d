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
    const auto with_two_tiles_swapped = [&](const Tiles& tiles, Index hole) {
      const Index first = (hole + random.between(1, puzzle_cells - 2)) % puzzle_cells;
      return swapped(tiles, first, (first + 1) % puzzle_cells);
    };
    // Steps in reading order: no move, slides and those that wrap round a row, diagonals and jumps.
    for (const Index step : {0, 1, -1, 4, -4, random.pick(std::array{3, 5, -3, -5}),
                             random.pick(std::array{2, -2, 8, 12})}) {
      const Index source = (blank + step + puzzle_cells) % puzzle_cells;
      suite.add(pair_of(before, swapped(before, blank, source)));
    }
    const Index beside = blank ^ 1;
    const Tiles after_slide = swapped(before, blank, beside);
    suite.add(pair_of(before, with_two_tiles_swapped(before, blank)));
    suite.add(pair_of(before, with_two_tiles_swapped(after_slide, beside)));
    suite.add(pair_of(before, swapped(after_slide, beside, beside ^ 4)));  // Two slides.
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
