#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using MemoryOfGames = Shell;

/// A PBM file whose rows repeat each of two bytes in turn.
std::string striped_image(std::size_t columns, std::size_t rows, char even, char odd) {
  std::string image = "P4 " + std::to_string(columns) + ' ' + std::to_string(rows) + '\n';
  for (std::size_t row = 0; row < rows; ++row) image.append(columns / 8, row % 2 == 0 ? even : odd);
  return image;
}

TEST_F(MemoryOfGames, ABatchIsAnsweredBeforeItsEnd) {
  EXPECT_EQ(run("yes 1 2 0 3 | gridlore fifteen solve --batch --max-memory 50 | head -n 5000 | "
                "grep -c '\"length\":1,'")
                .out,
            "5000\n");
}

TEST_F(MemoryOfGames, ABigCheckerboardIsNotValid) {
  write("board.pbm", striped_image(4000, 4000, '\xAA', '\x55'));
  const Outcome outcome = run("gridlore battleship validate board.pbm --max-memory 50 --json");
  EXPECT_EQ(outcome.json()["reasons"][0]["kind"], "touching");
}

TEST_F(MemoryOfGames, WhatWouldOverrunTheLimitIsRefused) {
  write("wide.pbm", striped_image(2'000'000, 2, '\xAA', '\x55'));
  write("long.pbm", striped_image(2'000'000, 1, '\xFF', '\xFF'));
  run("echo $(seq 0 39999) > tiles.txt");
  for (const std::string command :
       {"fifteen scramble --size 4096x4096 --max-memory 50",
        "fifteen solve tiles.txt --max-memory 1", "fifteen solve tiles.txt --batch --max-memory 1",
        "fifteen move tiles.txt tiles.txt --max-memory 1",
        "fifteen scramble --goal tiles.txt --max-memory 1",
        "battleship validate wide.pbm --max-memory 50",
        "battleship simulate --games 1000000 --max-memory 50",
        "knight path 0,0 0,10000000 --size 9x20000000 --max-memory 50",
        "knight tour --size 1100x1100 --max-memory 50",
        "line long.pbm 0 0 0 1999999 --json --max-memory 50", "regions wide.pbm --max-memory 50",
        "regions wide.pbm --largest --max-memory 50",
        "space wide.pbm --shape any --max-memory 50"}) {
    const Outcome outcome = run("gridlore " + command);
    EXPECT_EQ(outcome.code, 3) << command;
    EXPECT_THAT(outcome.out, IsEmpty()) << command;
    EXPECT_THAT(outcome.err, HasSubstr("--max-memory")) << command;
  }
}

TEST_F(MemoryOfGames, AWideRowOfFewRunsIsStillSwept) {
  write("long.pbm", striped_image(2'000'000, 1, '\xFF', '\xFF'));
  EXPECT_EQ(run("gridlore regions long.pbm --largest --max-memory 50").out, "2000000\n");
}

}  // namespace
}  // namespace gridlore::test
