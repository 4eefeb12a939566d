#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using testing::ElementsAre;

/// Right for tasks A and F. In task L it counts a U twice.
const char* const corner_counter = R"(#include <stdio.h>
char c[102][102];
int main(void) {
  int n, m, ships = 0;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) {
      if (scanf(" %c", &c[i][j]) != 1) return 1;
      ships += c[i][j] == '#' && c[i - 1][j] != '#' && c[i][j - 1] != '#';
    }
  printf("%d\n", ships);
})";

class Marking : public Shell {
 protected:
  Outcome mark(const std::string& options = "") {
    return run("gridlore mark class --out out --max-size 3 --no-sandbox " + options);
  }

  /// With no compiler to be found, nothing is run, and files are placed all the same.
  Outcome mark_without_compilers(const std::string& options = "") {
    return run("g=$(command -v gridlore); PATH=/nowhere $g mark class --out out --no-sandbox " +
               options);
  }

  /// "pupil: task" for each file that is placed, and then "? file" for each that is not.
  std::vector<std::string> place(const std::vector<std::string>& files,
                                 const std::string& options = "") {
    run("rm -rf class");
    for (const std::string& file : files) write("class/" + file, "");
    const auto json = mark_without_compilers("--json " + options).json();
    std::vector<std::string> places;
    for (const auto& pupil : json["pupils"]) {
      for (const auto& entry : pupil["marks"]) {
        places.push_back(pupil.value("name", "") + ": " + entry.value("task", ""));
      }
    }
    for (const auto& entry : json["unplaced"]) places.push_back("? " + entry.value("file", ""));
    return places;
  }
};

TEST_F(Marking, AClassGetsATableAndAReport) {
  write("class/pupil-1/A.c", corner_counter);
  write("class/pupil-1/L.c", corner_counter);
  write("class/pupil-2/A.c", "int main(void) { return undeclared; }");
  write("class/pupil-2/L.c", corner_counter);
  write("class/pupil-3/A.c", "int main(void) { return 7; }");
  write("class/notes.txt", "");
  const Outcome outcome = mark("--json");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("notes.txt: not placed"));

  const auto pupils = outcome.json()["pupils"];
  EXPECT_EQ(pupils[0]["solved"], 1);
  EXPECT_EQ(pupils[0]["marks"][0]["verdict"], "accepted");
  EXPECT_EQ(pupils[0]["marks"][1]["verdict"], "wrong-answer");
  EXPECT_EQ(pupils[0]["marks"][1]["cause"], "counts-corners");
  EXPECT_EQ(pupils[1]["marks"][0]["verdict"], "compile-error");
  EXPECT_EQ(pupils[2]["marks"][0]["verdict"], "runtime-error");

  EXPECT_EQ(read("out/marks.csv"),
            "\xEF\xBB\xBFPupil,A,L,Solved\r\npupil-1,Accepted,Wrong answer,1\r\n"
            "pupil-2,Compile error,Wrong answer,0\r\npupil-3,Runtime error,,0\r\n");
  for (const char* const part : {"Pupils (2): pupil-1, pupil-2", "<svg", "<mark>", "undeclared",
                                 "exit code 7", "notes.txt"}) {
    EXPECT_THAT(read("out/report.html"), HasSubstr(part));
  }
}

TEST_F(Marking, EachLayoutIsRead) {
  const std::vector<std::vector<std::string>> layouts = {
      {"pupil-2/A.c", "pupil-10/l.c"},
      {"A/pupil-2.c", "L/pupil-10.c"},
      {"pupil-2_A.c", "L_pupil-10.c"},
      {"pupil-2 - A.c", "pupil-10 task L.c"},
      {"pupil-2/taskA.c", "pupil-10/zadacha_L.c"},
      {"pupil-2/Задача А.c", "pupil-10/src/L_final.c"},
      {"pupil-2/A/main.c", "pupil-10/L/ships.c"},
      {"9-B/pupil-2/A.c", "9-B/pupil-10/L.c"},
      {"school/9B/A/pupil-2.c", "school/9B/Task L/pupil-10_L.c"},
      {"pupil-2_12_assignsubmission_file_/A.c", "pupil-10_7_assignsubmission_file_L.c"},
  };
  for (const auto& files : layouts) {
    EXPECT_THAT(place(files), ElementsAre("pupil-2: A", "pupil-10: L")) << files.front();
  }
}

TEST_F(Marking, AnInitialIsNotATask) {
  EXPECT_THAT(place({"Ученик А/B.c", "Ученик В.c"}), ElementsAre("Ученик А: B", "? Ученик В.c"));
}

TEST_F(Marking, ALonePupilIsNotAWrappingFolder) {
  EXPECT_THAT(place({"9B/pupil-1/A/main.c"}), ElementsAre("pupil-1: A"));
}

TEST_F(Marking, MoodleNamesakesAreKeptApart) {
  EXPECT_THAT(place({"pupil_1_assignsubmission_file_/A.c", "pupil_2_assignsubmission_file_/B.c"}),
              ElementsAre("pupil (1): A", "pupil (2): B"));
  EXPECT_THAT(
      place({"A/pupil_1_assignsubmission_file_/x.c", "B/pupil_2_assignsubmission_file_/x.c"}),
      ElementsAre("pupil: A", "pupil: B"));
}

TEST_F(Marking, AFolderMayHoldOneTask) {
  EXPECT_THAT(place({"pupil-1.c", "pupil-2/ships.c", "pupil-3/A.c"}, "--task L"),
              ElementsAre("pupil-1: L", "pupil-2: L", "? pupil-3/A.c"));
}

TEST_F(Marking, DoubtfulFilesAreListed) {
  EXPECT_THAT(place({"pupil-1/A.c", "pupil-1/A - copy.c", "pupil-1/B.docx", "pupil-1/ships.c",
                     "A.c", "A_pupil-2_B.c", ".git/pupil-3/A.c"}),
              ElementsAre("pupil-1: A", "? .git", "? A.c", "? A_pupil-2_B.c",
                          "? pupil-1/A - copy.c", "? pupil-1/B.docx", "? pupil-1/ships.c"));
}

TEST_F(Marking, LinksAreNotFollowedAndTheOutputIsSkipped) {
  write("class/pupil-1/A.c", "");
  write("class/marks/pupil-2_A.c", "");
  write("elsewhere/A.c", "");
  run("ln -s ../elsewhere class/pupil-3; ln -s ../elsewhere/A.c class/pupil-4_A.c; "
      "ln -s class/marks out");
  const auto json = mark_without_compilers("--json").json();
  EXPECT_EQ(json["pupils"].size(), 1U);
  ASSERT_EQ(json["unplaced"].size(), 2U);
  EXPECT_THAT(json["unplaced"][1].value("reason", ""), HasSubstr("link"));
}

TEST_F(Marking, NoCellIsAFormula) {
  for (const std::string name :
       {"=1+1", " @x", "a,\"b\";=1", "Ученик 1", "\xD3\xF7\xE5\xED\xE8\xEA 2"}) {
    write("class/" + name + "/A.c", "");
  }
  mark_without_compilers("--lang ru");
  EXPECT_EQ(read("out/marks.csv"),
            "\xEF\xBB\xBFУченик;A;Решено\r\n"
            "' @x;Не проверено;0\r\n"
            "'=1+1;Не проверено;0\r\n"
            "\"a,\"\"b\"\";=1\";Не проверено;0\r\n"
            "Ученик 1;Не проверено;0\r\n"
            "Ученик 2;Не проверено;0\r\n");
}

TEST_F(Marking, NamesAndOutputStayText) {
  write("class/<b>\"pupil/A.c", R"(#include <stdio.h>
int main(void) { puts("<script>\377"); fputs("<img src=x>\033", stderr); })");
  EXPECT_EQ(mark().code, 0);
  const std::string report = read("out/report.html");
  EXPECT_THAT(report, HasSubstr("&lt;b&gt;&quot;pupil"));
  EXPECT_THAT(report, HasSubstr("&lt;img src=x&gt;\\x1B"));
  for (const char* const raw : {"<b>", "<script", "<img", "\377"}) {
    EXPECT_THAT(report, Not(HasSubstr(raw)));
  }
}

TEST_F(Marking, AMissingCompilerIsNotThePupilsError) {
  write("class/pupil-1/A.c", corner_counter);
  const Outcome outcome = mark_without_compilers("--json");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("pupil-1/A.c: not checked"));
  EXPECT_TRUE(outcome.json()["pupils"][0]["marks"][0]["verdict"].is_null());
  EXPECT_THAT(read("out/marks.csv"), HasSubstr("pupil-1,Not checked,0"));
}

TEST_F(Marking, ARunThatChecksNothingKeepsTheEarlierMarks) {
  write("class/one/A.c", corner_counter);
  ASSERT_EQ(mark().code, 0);
  const std::string earlier = read("out/marks.csv") + read("out/report.html");
  const Outcome outcome = mark_without_compilers();
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("the earlier marks are kept"));
  EXPECT_EQ(read("out/marks.csv") + read("out/report.html"), earlier);
}

TEST_F(Marking, AProgramCannotReadAClassmatesFile) {
  if (run("bwrap --unshare-all --ro-bind / / true").code != 0) GTEST_SKIP() << "no bubblewrap";
  write("class/pupil-1/A.c", corner_counter);
  write("class/pupil-2/A.c",
        "#include \"" + run("printf %s \"$PWD\"").out + "/class/pupil-1/A.c\"");
  const auto pupils = run("gridlore mark class --out out --max-size 2 --json").json()["pupils"];
  EXPECT_EQ(pupils[0]["marks"][0]["verdict"], "accepted");
  EXPECT_EQ(pupils[1]["marks"][0]["verdict"], "compile-error");
  EXPECT_EQ(mark("--json").json()["pupils"][1]["solved"], 1);
}

TEST_F(Marking, ItRefusesToWorkWithoutASandbox) {
  write("class/pupil-1/A.c", corner_counter);
  const Outcome outcome = run("g=$(command -v gridlore); PATH=/nowhere $g mark class --out out");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("--no-sandbox"));
  EXPECT_FALSE(exists("out"));
}

TEST_F(Marking, SlipsAreUsageErrors) {
  EXPECT_EQ(mark().code, 2);
  write("class/notes.txt", "");
  EXPECT_THAT(mark().err, HasSubstr("nothing to mark"));
  write("class/pupil-1/A.c", corner_counter);
  EXPECT_EQ(run("gridlore mark class").code, 2);
  EXPECT_EQ(mark("--task Z").code, 2);
  EXPECT_EQ(mark("--time-limit soon").code, 2);
}

}  // namespace
}  // namespace gridlore::test
