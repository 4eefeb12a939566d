#include <cmath>
#include <set>

#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using Battleship = Shell;

std::string every_cell_in_turn(int side) {
  std::string shots;
  for (int cell = 0; cell < side * side; ++cell) {
    shots += static_cast<char>('a' + cell % side) + std::to_string(cell / side + 1) + '\n';
  }
  return shots;
}

TEST_F(Battleship, OddsGiveCountsAsStrings) {
  const nlohmann::json odds =
      run("gridlore battleship odds --fleet 2,1 --json", "#..o\n..x.\n").json();
  EXPECT_EQ(odds, nlohmann::json::parse(R"({"arrangements": "2", "best": [0, 2], "reason": null,
                                  "counts": [["2", "0", "1", "0"], ["0", "0", "2", "1"]]})"));
  EXPECT_EQ(run("gridlore battleship odds --size 10x10 --json").json()["arrangements"],
            "1855545978831780");
}

TEST_F(Battleship, AnImpossiblePositionIsAnsweredWithItsReason) {
  write("game.txt", "####......\n..........\n####......\n");
  const Outcome text = run("gridlore battleship odds game.txt");
  EXPECT_EQ(text.code, 0);
  EXPECT_THAT(text.out, HasSubstr("Too many ships of length 4: found 2, and the fleet has 1."));
  const nlohmann::json odds = run("gridlore battleship odds game.txt --json").json();
  EXPECT_EQ(odds["arrangements"], "0");
  EXPECT_EQ(odds["best"], nullptr);
  EXPECT_EQ(odds["reason"]["kind"], "wrong-count");
}

TEST_F(Battleship, BadInputAndLimitsHaveTheirCodes) {
  write("game.txt", "..\n..\n");
  for (const auto& [arguments, code] : std::vector<std::pair<std::string, int>>{
           {"odds game.txt --size 3x3", 2},
           {"odds game.txt --fleet 4,x", 2},
           {"odds --size 20x20", 3},
           {"odds --size 99999x99999", 3},
           {"random --size 5x5", 2},
           {"play --size 20x20", 3},
           {"play --board game.txt", 2},
           {"play --save game.txt", 2},
           {"play --advise --size 3x3", 2},
           {"simulate --size 99999x99999", 3},
           {"simulate --games 0", 2},
           {"play --picture no/such.png", 2},
           {"random --size 21x21 --fleet $(yes 1 | head -n 110 | paste -sd,)", 3}}) {
    const Outcome outcome = run("gridlore battleship " + arguments);
    EXPECT_EQ(outcome.code, code) << arguments;
    EXPECT_THAT(outcome.out, IsEmpty()) << arguments;
  }
}

TEST_F(Battleship, ARandomBoardIsReadByAnswerAndIsValid) {
  run("gridlore battleship random --seed 4 > board.txt");
  EXPECT_EQ(run("for task in A B C; do gridlore answer $task board.txt; done").out, "10\n4\nYES\n");
  EXPECT_EQ(run("gridlore battleship random --seed 4").out, read("board.txt"));
  EXPECT_NE(run("gridlore battleship random --seed 5").out, read("board.txt"));
  EXPECT_EQ(run("gridlore battleship validate board.txt --json").json()["valid"], true);
  EXPECT_EQ(run("gridlore battleship validate board.txt --fleet 4,3 --json").json()["valid"],
            false);
  EXPECT_THAT(run("gridlore battleship validate --lang ru", "##\n.#\n").out,
              HasSubstr("Корабль в клетках А1 и Б2 изогнут"));
}

TEST_F(Battleship, AGameIsPlayedToItsEnd) {
  const Outcome game = run("gridlore battleship play --size 6x6 --fleet 3,2,1 --seed 1 --json",
                           every_cell_in_turn(6));
  const nlohmann::json result = game.json();
  EXPECT_EQ(result["winner"], "engine");
  EXPECT_GE(result["engine_shots"], 6);
  EXPECT_THAT(game.err, HasSubstr("The engine wins."));
  EXPECT_EQ(
      run("gridlore battleship play --size 1x3 --fleet 3 --json", "b1\nA1\n1c\n").json()["winner"],
      "player");
}

TEST_F(Battleship, ASlipInAGameAsksAgainAndCostsNoShot) {
  const Outcome game =
      run("gridlore battleship play --lang ru --size 7x7 --fleet 2 --seed 1 --json",
          "e5\n\nя9\nЕ5\nе5\nсовет\nвыход\nа1\n");
  EXPECT_EQ(game.json()["shots"], 1);
  EXPECT_EQ(game.json()["winner"], nullptr);
  for (const char* const text : {"А  Б  В  Г  Д  Е  Ж", "русскими буквами", "Вы стреляете в Е5",
                                 "в Е5 уже стреляли", "Лучший выстрел"}) {
    EXPECT_THAT(game.err, HasSubstr(text));
  }
}

TEST_F(Battleship, TheEngineCannotSeeThePlayersShips) {
  const auto first_shot = [&](const std::string& ships, int seed) {
    write("own.txt", ships);
    const std::string play =
        "gridlore battleship play --board own.txt --fleet 1 --seed " + std::to_string(seed);
    return run(play + " | grep -o -m 1 'engine shoots at ..'", "b1\nc1\n").out;
  };
  std::set<std::string> openings;
  for (int seed = 0; seed < 8; ++seed) {
    const std::string shot = first_shot("....\n....\n...#\n", seed);
    EXPECT_EQ(first_shot("#...\n....\n....\n", seed), shot);
    openings.insert(shot);
  }
  EXPECT_GE(openings.size(), 3);
}

TEST_F(Battleship, ANewGameDoesNotWipeASavedOne) {
  write("game.txt", "o..\n");
  const Outcome outcome = run("gridlore battleship play --advise --save game.txt");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--resume game.txt"));
  EXPECT_EQ(read("game.txt"), "o..\n");
}

TEST_F(Battleship, AnUnexpectedBoardIsPointedOut) {
  const std::string game = std::string(10, '.') + '\n' + std::string(10, 'o') + '\n';
  EXPECT_THAT(run("gridlore battleship odds", game).err, HasSubstr("read as 2×10"));
  EXPECT_THAT(run("gridlore battleship odds --size 2x10 --fleet 1", game).out,
              HasSubstr("untouched"));
  EXPECT_EQ(run("gridlore battleship validate --size 2x2 --fleet 1 --json", "#.\n").code, 2);
}

TEST_F(Battleship, TheAdviserRecordsRefusesUndoesAndResumes) {
  const std::string advise =
      "gridlore battleship play --advise --fleet 2,1 --save game.txt --json ";
  const Outcome first =
      run(advise + "--size 3x4", "undo\nh\na1 hit\nb2 hit\nb1 mist\nb1\nwhat\nmiss\nd3 m\nundo\n");
  EXPECT_EQ(first.json()["chart"], nlohmann::json::parse(R"(["xo..", "....", "...."])"));
  for (const char* const text : {"no shot to take back", "The ships at A1 and B2 touch.",
                                 "found 'mist'", "Took back D3: miss.", "A2, a sure hit"}) {
    EXPECT_THAT(first.err, HasSubstr(text));
  }
  const Outcome second = run(advise + "--resume game.txt", "sunk\nd1 sunk\nundo\n3d sunk\n");
  EXPECT_EQ(second.json()["finished"], true);
  EXPECT_EQ(read("game.txt"), "#o..\n#...\n...#\n");
}

TEST_F(Battleship, SimulationGivesStudentsInterval) {
  const std::string simulate =
      "gridlore battleship simulate --size 6x6 --fleet 3,2,1 --seed 1 --json --games ";
  for (const auto& [games, student] : {std::pair{2, 12.706}, {5, 2.776}, {30, 2.045}}) {
    const nlohmann::json strategies = run(simulate + std::to_string(games)).json()["strategies"];
    ASSERT_EQ(strategies.size(), 3);
    const nlohmann::json& hunt = strategies[2];
    double sum = 0;
    double squares = 0;
    for (const double shots : hunt["shots"]) {
      sum += shots;
      squares += shots * shots;
    }
    const double mean = sum / games;
    const double error = std::sqrt((squares / games - mean * mean) / (games - 1));
    EXPECT_DOUBLE_EQ(hunt["mean"], mean);
    EXPECT_NEAR((hunt["interval"][1].get<double>() - mean) / error, student, 0.001);
    EXPECT_NEAR(hunt["over_exact"]["mean"], mean - strategies[0]["mean"].get<double>(), 1e-9);
  }
  EXPECT_EQ(run(simulate + "1").json()["strategies"][0]["interval"], nullptr);
}

}  // namespace
}  // namespace gridlore::test
