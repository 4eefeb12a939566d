#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using Usage = Shell;

TEST_F(Usage, AMissingArgumentPrintsTheFullHelp) {
  for (const std::string command :
       {"fifteen move one.txt", "line", "line field.txt 0 0", "answer", "knight attacks"}) {
    const Outcome outcome = run("gridlore " + command);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_THAT(outcome.out, IsEmpty());
    EXPECT_THAT(outcome.err, HasSubstr("Arguments:"));
    EXPECT_THAT(outcome.err, HasSubstr("Examples:"));
  }
}

TEST_F(Usage, HelpThatWasAskedForGoesToStdout) {
  for (const std::string command :
       {"--help", "-h", "help", "help line", "line --help", "fifteen --help"}) {
    const Outcome outcome = run("gridlore " + command);
    EXPECT_EQ(outcome.code, 0) << command;
    EXPECT_THAT(outcome.out, HasSubstr("Usage:"));
  }
  EXPECT_THAT(run("gridlore --version").out, StartsWith("gridlore 0."));
}

TEST_F(Usage, SlipsAreNamed) {
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"anser A", "unknown command 'anser'"},
           {"knight fly", "unknown command 'fly'"},
           {"answer Z", "there is no task 'Z'"},
           {"answer A --json", "unknown option '--json'"},
           {"answer A a b", "unexpected argument 'b'"},
           {"answer A --threads 0", "--threads: found '0'"},
           {"answer A --picture", "--picture needs a value"},
           {"answer A --picture a.gif", "--picture: found 'a.gif'"},
           {"answer A --explain=1", "--explain takes no value"},
           {"answer A --lang de", "expected one of en|ru"}}) {
    const Outcome outcome = run("gridlore " + command);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(Usage, TheLanguageFollowsTheLocaleUnlessGiven) {
  EXPECT_THAT(run("LANG=ru_RU.UTF-8 gridlore --help").out, HasSubstr("Команды"));
  EXPECT_THAT(run("LANG=ru_RU.UTF-8 LC_ALL=C gridlore --help").out, HasSubstr("Commands"));
  EXPECT_THAT(run("LC_MESSAGES=ru gridlore answer A", "#?").err, HasSubstr("найдено"));
  EXPECT_THAT(run("LC_ALL=ru_RU gridlore answer A --lang=en", "#?").err, HasSubstr("found"));
  EXPECT_THAT(run("gridlore --lang ru answer A", "#?").err, HasSubstr("найдено"));
}

}  // namespace
}  // namespace gridlore::test
