#include <gmock/gmock.h>

#include "classroom/csv_report.hpp"
#include "classroom/html_report.hpp"
#include "classroom/json_report.hpp"
#include "classroom/layout.hpp"
#include "classroom/marking.hpp"

namespace gridlore::classroom {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Task A is accepted, B does not compile, and any other cannot be checked.
check::Report by_task(const Submission& submission, const Monitor& /*monitor*/) {
  if (submission.task->name() == "A") return {};
  if (submission.task->name() == "B") {
    return {.verdict = check::Verdict::compile_error, .compiler_output = "<b>line 1</b>"};
  }
  throw Error(ErrorCode::system, {"no compiler", "нет компилятора"});
}

MarkSheet sheet_of(const std::vector<std::filesystem::path>& files) {
  const ClassFolder folder = place_sources({.sources = files}, nullptr);
  return make_sheet(mark_all(folder.submissions, by_task, 2), folder.unplaced);
}

TEST(Marks, TheTableHasARowForEachPupilAndNoFormula) {
  EXPECT_EQ(to_csv(sheet_of({"pupil-10/A.py", "pupil-2/B.c", "pupil-2/C.c", "=1+1/A.py"}),
                   Language::english),
            "\xEF\xBB\xBFPupil,A,B,C,Solved\r\n"
            "'=1+1,Accepted,,,1\r\n"
            "pupil-2,,Compile error,Not checked,0\r\n"
            "pupil-10,Accepted,,,1\r\n");
}

TEST(Marks, WhatKeptAProgramFromBeingCheckedIsNoVerdict) {
  EXPECT_THAT(
      to_json(sheet_of({"one/C.c"}), Language::english).text(),
      testing::AllOf(HasSubstr(R"("verdict":null)"), HasSubstr(R"("error":"no compiler")")));
}

TEST(Marks, NamesAndMessagesStayTextInEveryReport) {
  const std::string override_direction = "\xE2\x80\xAE";  // NOLINT(misc-misleading-bidirectional)
  const MarkSheet sheet =
      sheet_of({"one" + override_direction + "\x1B/B.c", "stray\n" + override_direction + ".py"});
  const std::string page = to_html(sheet, Language::english);
  EXPECT_THAT(page, HasSubstr("&lt;b&gt;line 1"));
  EXPECT_THAT(page, HasSubstr(R"(stray\x0A\u202E.py)"));
  for (const std::string& report :
       {page, to_csv(sheet, Language::english), to_json(sheet, Language::english).text()}) {
    EXPECT_THAT(report, testing::AllOf(Not(HasSubstr(override_direction)), Not(HasSubstr("\x1B"))));
  }
}

TEST(Marks, OnlyTheMonitorStopsTheMarking) {
  const ClassFolder folder = place_sources({.sources = {"one/A.py", "two/A.py"}}, nullptr);
  const Monitor after_one([](const Progress& progress) { return progress.done < 1; });
  EXPECT_THROW(static_cast<void>(mark_all(folder.submissions, by_task, 1, after_one)), Stopped);
}

}  // namespace
}  // namespace gridlore::classroom
