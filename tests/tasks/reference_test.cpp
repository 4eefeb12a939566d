// The exercises' own examples, and files as people saved them.

#include <gtest/gtest.h>

#include "gridlore/tasks/answer.hpp"
#include "support/boards.hpp"

namespace gridlore::test {
namespace {

std::vector<std::filesystem::path> files_in(std::string_view folder, std::string_view prefix) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(reference(folder))) {
    if (entry.path().filename().string().starts_with(prefix)) files.push_back(entry.path());
  }
  EXPECT_FALSE(files.empty());
  return files;
}

TEST(Reference, EveryExampleIsAnswered) {
  SKIP_WITHOUT_REFERENCE_DATA();
  for (const Task& task : all_tasks()) {
    for (std::filesystem::path file :
         files_in("exercises/examples", std::string(task.name) + '-')) {
      if (file.extension() != ".in") continue;
      const std::string input = read_file(file);
      EXPECT_EQ(answer(task.name, input), read_file(file.replace_extension(".out"))) << file;
    }
  }
}

TEST(Reference, EveryFormGivesTheSameBoard) {
  SKIP_WITHOUT_REFERENCE_DATA();
  const BitGrid expected = parse_board(read_file(reference("exercises/examples/A-1.in")));
  for (const auto& file : files_in("input-forms", "board-")) {
    if (file.extension() == ".pbm" || file.extension() == ".pgm") continue;
    EXPECT_EQ(parse_board(read_file(file)), expected) << file;
  }
  EXPECT_EQ(answer("line", read_file(reference("input-forms/field-c-initializer.txt")) + "0 0 6 6"),
            "NO\n");
  EXPECT_EQ(answer("knight", read_file(reference("input-forms/knight-cyrillic-lookalikes.txt"))),
            "2\n8\n8\n");
}

TEST(Reference, EveryDamagedFileIsRefusedWithItsPlace) {
  SKIP_WITHOUT_REFERENCE_DATA();
  for (const auto& file : files_in("input-forms", "refuse-")) {
    const auto error = error_from([&] { static_cast<void>(answer("A", read_file(file))); });
    ASSERT_TRUE(error) << file;
    EXPECT_GT(error->place().line, 0U) << file;
    EXPECT_EQ(error->code() == ErrorCode::limit, file.stem() == "refuse-huge-size") << file;
  }
}

}  // namespace
}  // namespace gridlore::test
