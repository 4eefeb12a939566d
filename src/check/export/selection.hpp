#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/vocabulary.hpp"

namespace gridlore::check {

struct JudgeTest {
  std::string input;
  std::string output;
  bool is_example = false;                ///< Whether the statement shows it.
  std::vector<std::string_view> catches;  ///< The names of the known mistakes that fail on it.
};

/// About 40 tests, no two alike. The statement's examples come first; the rest keep the suite's
/// order. They hold the biggest cases, a test for each known mistake that the suite can catch,
/// and as many answers YES as NO.
[[nodiscard]] std::vector<JudgeTest> select_tests(const Exercise& exercise, const Suite& suite,
                                                  const Monitor& monitor = {});

}  // namespace gridlore::check
