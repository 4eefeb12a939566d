#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "gridlore/base/error.hpp"
#include "gridlore/base/numbers.hpp"

namespace gridlore::exercises {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  wrong_format,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
};

/// As scripts see it: "wrong-answer".
[[nodiscard]] std::string_view name_of(Verdict verdict);

/// As people see it.
[[nodiscard]] Message describe(Verdict verdict);

/// What a program did with one input.
struct Run {
  std::string output;
  std::optional<Verdict> failure;  ///< A crash, or a limit. Nothing if it ended well.
  std::string errors;              ///< The end of its stderr.
  Message ending;                  ///< For a failure: "exit code 1", "signal SIGSEGV".
};

/// Runs the program under test. It may be called from several threads at once.
using Runner = std::function<Run(const std::string& input)>;

enum class AnswerForm : std::uint8_t {
  words,        ///< Judges read numbers and words as tokens, so any space between them will do.
  board,        ///< Compared line by line.
  sized_board,  ///< The same after a line with the size, which a solution may leave out.
};

[[nodiscard]] std::string line_with(Count number);
[[nodiscard]] std::string yes_or_no(bool yes);

/// Compares as judges do: trailing spaces, trailing blank lines and CRLF do not matter. An output
/// that is not even shaped like an answer is a wrong format.
[[nodiscard]] Verdict judge(AnswerForm form, std::string_view expected, const Run& run);

/// An output without what judge() ignores.
[[nodiscard]] std::string normalized(AnswerForm form, std::string_view output);

}  // namespace gridlore::exercises
