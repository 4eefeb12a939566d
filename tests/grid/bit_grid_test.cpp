#include "gridlore/grid/bit_grid.hpp"

#include <gtest/gtest.h>

#include "base/notation.hpp"
#include "gridlore/grid/byte_rows.hpp"
#include "support/boards.hpp"

namespace gridlore::test {
namespace {

TEST(BitGrid, InvertingLeavesThePaddingZero) {
  for (const Index columns : {1, 63, 64, 65}) {
    BitGrid grid({3, columns});
    grid.invert();
    EXPECT_EQ(grid.count_filled(), grid.size().area());
  }
}

TEST(BitGrid, FillsARectangleAcrossWords) {
  BitGrid grid({4, 200});
  const Rect rect{1, 60, 2, 70};
  grid.fill(rect);
  for (Count offset = 0; offset < grid.size().area(); ++offset) {
    const Cell cell = grid.size().cell_at(offset);
    ASSERT_EQ(grid[cell], rect.contains(cell)) << cell;
  }
}

TEST(BitGrid, CellsOffTheBoardAreFreeAndCannotBeSet) {
  BitGrid grid = board("##");
  EXPECT_FALSE((grid[{0, -1}]));
  EXPECT_FALSE((grid[{1, 0}]));
  EXPECT_EQ(error_from([&] { grid.set({0, 2}); }).value().code(), ErrorCode::bad_argument);
}

TEST(BitGrid, KeepsToAMemoryLimit) {
  const BitGrid grid({100, 64});
  const auto copy_within = [&](std::uint64_t bytes) {
    GridRows rows(grid);
    EXPECT_EQ(BitGrid(rows, {bytes}), grid);
  };
  copy_within(800);
  EXPECT_EQ(error_from([&] { copy_within(799); }).value().code(), ErrorCode::memory_limit);
}

TEST(ByteRows, FollowAStrideInEitherDirection) {
  const std::vector<std::uint8_t> bytes{0, 255, 9, 9, 1, 0, 9, 9};
  ByteRows down(bytes.data(), {2, 2}, 4);
  EXPECT_EQ(BitGrid(down), board(".# #."));
  ByteRows up(&bytes[4], {2, 2}, -4);
  EXPECT_EQ(BitGrid(up), board("#. .#"));
}

TEST(Notation, LettersCountAsInASpreadsheet) {
  EXPECT_EQ(letters_for(25, 'A'), "Z");
  EXPECT_EQ(letters_for(26, 'a'), "aa");
  for (Index index = 0; index < 1000; ++index) {
    ASSERT_EQ(parse_letters(letters_for(index, 'a')), index);
  }
}

}  // namespace
}  // namespace gridlore::test
