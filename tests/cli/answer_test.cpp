#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using AnswerCommand = Shell;

TEST_F(AnswerCommand, PrintsOnlyTheAnswer) {
  const Outcome outcome = run("gridlore answer a", "2 3\n#.#\n#..\n");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_THAT(outcome.err, IsEmpty());
}

TEST_F(AnswerCommand, NoIsAnAnswerAndNeedsNoWarning) {
  const Outcome outcome = run("gridlore answer С - --lang ru", "#.\n.#");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.out, "NO\n");
  EXPECT_THAT(outcome.err, IsEmpty());
}

TEST_F(AnswerCommand, AnIllegalBoardIsAnsweredWithOneWarning) {
  const Outcome outcome = run("gridlore answer L", "#.#\n.#.");
  EXPECT_EQ(outcome.out, "3\n");
  EXPECT_THAT(outcome.err, HasSubstr("cells (1, 1) and (2, 2) touch at a corner"));
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1);
}

TEST_F(AnswerCommand, TaskHPrintsItsSizeUnlessToldNotTo) {
  EXPECT_EQ(run("gridlore answer H", "1 3 #.# 1 1").out, "1 3\n..#\n");
  EXPECT_EQ(run("gridlore answer H --no-size", "1 3 #.# 1 1").out, "..#\n");
}

TEST_F(AnswerCommand, FilesAreWrittenWholeOrNotAtAll) {
  write("input.txt", "1 3 ##.");
  EXPECT_THAT(run("gridlore answer B --files").out, IsEmpty());
  EXPECT_EQ(read("output.txt"), "2\n");

  write("input.txt", "2 3\n##.\n#?.");
  const Outcome outcome = run("gridlore answer B --files");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, StartsWith("input.txt:3:2: found '?'"));
  EXPECT_EQ(read("output.txt"), "2\n");
  EXPECT_EQ(run("ls -A").out, "examples\ninput.txt\noutput.txt\n");
}

TEST_F(AnswerCommand, ExitCodesTellBadInputFromLimits) {
  EXPECT_EQ(run("gridlore answer A missing.txt").code, 2);
  EXPECT_EQ(run("gridlore answer A .").code, 2);
  EXPECT_EQ(run("gridlore answer A", "3000000000 3\n###").code, 3);
  EXPECT_EQ(run("gridlore answer A >/dev/full", "#").code, 3);
  const Outcome outcome = run("yes '#.' | gridlore answer D --max-memory 1");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("--max-memory"));
}

TEST_F(AnswerCommand, ADoubtfulSizeNamesTheWayOut) {
  const Outcome outcome = run("gridlore answer L", "1 1\n0 1\n");
  EXPECT_THAT(outcome.out, IsEmpty());
  EXPECT_THAT(outcome.err, HasSubstr("--no-header"));
  EXPECT_EQ(run("gridlore answer M --no-header", "1 1\n0 1\n").out, "3\n");
}

TEST_F(AnswerCommand, ExplainsOnStderr) {
  const Outcome largest = run("gridlore answer B --explain", "#.##");
  EXPECT_EQ(largest.out, "2\n");
  EXPECT_THAT(largest.err, HasSubstr("1  A  . [B][B]"));
  EXPECT_THAT(run("gridlore answer C --explain", "#.\n.#").err, HasSubstr("2  . !B!"));
  EXPECT_THAT(run("gridlore answer I --explain", "##.##\n#...#").err,
              HasSubstr("2 !A! .  .  . !B!"));
  EXPECT_THAT(run("gridlore answer D --explain", "##.# 1 2").err, HasSubstr("1  x (x) .  B"));
  EXPECT_THAT(run("gridlore answer O --explain", "#...").err, HasSubstr("1  A  ~  +  +"));
}

TEST_F(AnswerCommand, ColourIsOnlyForATerminalThatWantsIt) {
  const std::string command = "gridlore answer L examples/nested.txt --explain";
  EXPECT_THAT(run(command).err, Not(HasSubstr("\x1b[")));
  EXPECT_THAT(run_on_terminal(command).out, HasSubstr("\x1b["));
  EXPECT_THAT(run_on_terminal("NO_COLOR=1 " + command).out, Not(HasSubstr("\x1b[")));
}

TEST_F(AnswerCommand, DrawsAPicture) {
  EXPECT_EQ(run("gridlore answer E --picture room.svg --lang ru", "#...").out, "2\n");
  EXPECT_THAT(read("room.svg"), HasSubstr("новый корабль"));
  const Outcome outcome = run("gridlore answer E --picture nowhere/room.svg", "#...");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.out, IsEmpty());
}

}  // namespace
}  // namespace gridlore::test
