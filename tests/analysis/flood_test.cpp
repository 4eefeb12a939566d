#include "gridlore/analysis/flood.hpp"

#include <gtest/gtest.h>

#include "support/boards.hpp"
#include "support/naive.hpp"

namespace gridlore::test {
namespace {

TEST(Flood, MatchesTheNaiveTwin) {
  std::mt19937 random(6);
  const auto shoot = [&](const BitGrid& grid) {
    const Cell cell = grid.size().cell_at(random() % grid.size().area());
    BitGrid flooded = grid;
    EXPECT_EQ(erase_region(flooded, cell), grid[cell]);
    EXPECT_EQ(flooded, naive::without_region(grid, cell)) << grid << cell;
  };
  for_each_board_up_to_4x4(shoot);
  for_each_random_board(shoot);
}

TEST(Flood, PicksOutARingAndNotWhatIsInside) {
  EXPECT_EQ(region_at(board("##### #...# #.#.# #...# #####"), {4, 4}),
            board("##### #...# #...# #...# #####"));
}

}  // namespace
}  // namespace gridlore::test
