#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridlore/analysis/line.hpp"
#include "gridlore/games/battleship_rules.hpp"
#include "gridlore/tasks/problem.hpp"

// Each of these gives exactly what a judge expects. Nothing is written if the input is bad.
//
// A Battleship board that breaks its task's rules is still answered, with its side-connected
// pieces as ships. The first breach is then returned.

namespace gridlore {

struct AnswerOptions {
  ReadOptions read;
  LineRules line;
  bool omit_size = false;  ///< Even where the task prints one.
  unsigned threads = 1;
};

/// Streams, in memory that follows the width. Shots and lines hold the board, at one bit a cell.
std::optional<battleship::Breach> answer(const Task& task, ByteSource& input, ByteSink& output,
                                         const AnswerOptions& options = {});

/// For a problem that read_problem() gave for the same task.
std::optional<battleship::Breach> answer(const Task& task, Problem problem, ByteSink& output,
                                         const AnswerOptions& options = {});

/// answer("A", "1 3 #.#") is "2\n". An unknown task is ErrorCode::bad_argument.
[[nodiscard]] std::string answer(std::string_view task, std::string_view input);

}  // namespace gridlore
