#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using CheckCommand = Shell;

TEST_F(CheckCommand, AcceptsAnyRightCommand) {
  const Outcome outcome = run("gridlore check H --max-size 2 --json -- gridlore answer H --files");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.json()["verdict"], "accepted");
  EXPECT_FALSE(exists("failed-H.in"));
}

TEST_F(CheckCommand, SavesTheFailingInputAndSaysHowToRepeat) {
  const Outcome outcome = run("gridlore check C --max-size 3 -- sh -c 'echo NO'");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("always prints NO"));
  EXPECT_THAT(outcome.out, HasSubstr("gridlore check C --max-size 3 -- sh -c 'echo NO'"));
  EXPECT_EQ(read("failed-C.in"), "1 1\n.\n");
}

TEST_F(CheckCommand, TheCommandToRepeatNamesTheSameFile) {
  write("a\tb\xFF.py", "print(7)");
  const std::string out = run("gridlore check A --max-size 1 a*.py").out;
  const std::string_view label = "To check again: ";
  write("again.sh", out.substr(out.find(label) + label.size()));
  EXPECT_EQ(run("bash again.sh").out, out);
}

TEST_F(CheckCommand, TheFailingInputNeverReplacesTheProgram) {
  write("sol.py", "print(7)");
  run("ln -s sol.py failed-L.in");
  EXPECT_EQ(run("gridlore check A sol.py --save ./sol.py").code, 2);
  EXPECT_EQ(run("gridlore check A --save sol.py -- python3 sol.py").code, 2);
  EXPECT_EQ(run("gridlore check L sol.py").code, 2);
  EXPECT_EQ(read("sol.py"), "print(7)");
}

TEST_F(CheckCommand, AProgramsOutputStaysText) {
  const std::string check = R"(gridlore check A --max-size 1 OPTION -- printf '\033[2J\377')";
  EXPECT_THAT(run(std::string(check).replace(check.find("OPTION"), 6, "")).out,
              Not(HasSubstr("\x1b")));
  const auto json = run(std::string(check).replace(check.find("OPTION"), 6, "--json")).json();
  EXPECT_EQ(json["verdict"], "wrong-format");
  EXPECT_TRUE(json["cause"].is_null());
}

TEST_F(CheckCommand, TellsTheProgramsFaultsFromOthers) {
  write("broken.cpp", "int main( {");
  const Outcome outcome = run("gridlore check A broken.cpp --json");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.json()["verdict"], "compile-error");
  EXPECT_EQ(run("gridlore check A missing.py").code, 2);
  EXPECT_EQ(run("PATH=/nowhere $(command -v gridlore) check A broken.cpp").code, 3);
}

}  // namespace
}  // namespace gridlore::test
