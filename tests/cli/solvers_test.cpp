#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using Solvers = Shell;

const char* const needs_eighty = "15 11 8 12 14 10 9 13 2 6 5 1 3 7 4 0\n";

TEST_F(Solvers, FifteenShowsTilesAndDirections) {
  EXPECT_EQ(run("gridlore fifteen solve", "0 1\n3 2").out,
            "2×2. Moves in a shortest solution: 2.\n 1. tile 1 left\n 2. tile 2 up\n");
  EXPECT_THAT(run("gridlore fifteen solve --steps", "0 1\n3 2").out,
              HasSubstr("tile 2 up\n1 2\n3 0\n"));
  EXPECT_EQ(run("gridlore fifteen solve examples/before.txt --goal examples/after.txt --json")
                .json()["tiles"],
            nlohmann::json::array({11}));
}

TEST_F(Solvers, AnUnsolvablePositionIsAnAnswerAtAnySize) {
  const Outcome swapped =
      run("gridlore fifteen solve --tables large", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
  EXPECT_EQ(swapped.code, 0);
  EXPECT_THAT(swapped.out, HasSubstr("parity"));
  EXPECT_THAT(swapped.err, IsEmpty());
  EXPECT_EQ(run("(echo 2 1 $(seq 3 9999) 0) | gridlore fifteen solve --json").json()["solvable"],
            false);

  const Outcome big = run("gridlore fifteen scramble --size 5x5 | gridlore fifteen solve --json");
  EXPECT_EQ(big.code, 3);
  EXPECT_EQ(big.json()["solvable"], true);
  EXPECT_THAT(big.err, HasSubstr("stop at 16 cells"));
}

TEST_F(Solvers, OneLineTakesTheSizeThatIsGiven) {
  EXPECT_EQ(run("gridlore fifteen solve --size 2x3 --json", "1 2 0 4 5 3").json()["length"], 1);
  EXPECT_EQ(run("gridlore fifteen solve --size 2x3", "1 2 0 3").code, 2);
}

TEST_F(Solvers, AGoalOnOneLineTakesTheSizeThatIsGiven) {
  write("goal.txt", "1 2 3 0\n");
  EXPECT_EQ(
      run("gridlore fifteen solve --size 1x4 --goal goal.txt --json", "0 1 2 3").json()["tiles"],
      nlohmann::json::array({1, 2, 3}));
  EXPECT_EQ(run("gridlore fifteen scramble --size 4x1 --goal goal.txt --json").json()["rows"], 4);
}

TEST_F(Solvers, ATimeLimitLeavesALowerBound) {
  const Outcome outcome =
      run("gridlore fifteen solve --goal blank-first --time-limit 0.000001 --json", needs_eighty);
  EXPECT_EQ(outcome.code, 3);
  EXPECT_GE(outcome.json()["lower_bound"], 56);
}

TEST_F(Solvers, ABatchKeepsItsOrderPastABadLine) {
  const Outcome outcome = run("gridlore fifteen solve --batch --threads 3 | cut -c1-28",
                              "8 6 7 2 5 4 3 0 1\n\n1 2 x 0\n2 1 3 0\n1 2 0 3\n");
  EXPECT_EQ(outcome.out,
            "{\"solvable\":true,\"length\":31\n{\"error\":\"<stdin>:3:5: "
            "found\n{\"solvable\":false,\"length\":n\n{\"solvable\":true,\"length\":1,\n");
}

TEST_F(Solvers, LargeTablesAreKeptMendedOrDoneWithout) {
  const std::string solve =
      "gridlore fifteen scramble --size 2x4 --seed 1 | gridlore fifteen solve --tables large";
  const Outcome first = run(solve);
  EXPECT_THAT(first.err, HasSubstr("Building the large tables"));
  EXPECT_THAT(run(solve).err, IsEmpty());
  EXPECT_THAT(run("truncate -s -9 $XDG_CACHE_HOME/gridlore/*; " + solve).err,
              HasSubstr("damaged or old"));

  const Outcome uncached = run("export XDG_CACHE_HOME=/dev/null/cache; " + solve);
  EXPECT_THAT(uncached.err, HasSubstr("were not kept"));
  EXPECT_EQ(uncached.out, first.out);
}

TEST_F(Solvers, KnightPaths) {
  EXPECT_EQ(run("gridlore knight path a1 b2 --json").json()["length"], 4);
  EXPECT_EQ(run("gridlore knight path 0,0 1,1 --size 3x3 --json").out,
            "{\"reachable\":false,\"length\":null,\"cells\":[]}\n");
  EXPECT_EQ(run("gridlore knight path 0,0 0,2 --board - --json", "...\n...\n.#.").json()["length"],
            6);
  EXPECT_EQ(run("gridlore knight path 0,0 0,1000000000 --size 2000000000x2000000000 --json")
                .json()["length"],
            500'000'000);
}

TEST_F(Solvers, KnightTours) {
  EXPECT_EQ(
      run("gridlore knight tour --size 5x6 --closed --json --picture t.png").json()["cells"].size(),
      30U);
  const Outcome none = run("gridlore knight tour --size 5x5 --closed");
  EXPECT_EQ(none.code, 0);
  EXPECT_THAT(none.out, HasSubstr("even number"));
  EXPECT_EQ(run("gridlore knight tour --size 2000000000x2000000000").code, 3);
}

}  // namespace
}  // namespace gridlore::test
