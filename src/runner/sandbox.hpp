#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "runner/process.hpp"

// Running a program with bubblewrap around it, or without.

namespace gridlore::runner {

/// A program that has to be installed.
struct Tool {
  std::string_view name;
  std::string_view package;  ///< Debian's. Empty if unknown.
};

/// Where it is on PATH, or for a sandbox among the system folders, which are all that one sees.
/// Throws ErrorCode::system if it is not there.
[[nodiscard]] std::string find_tool(const Tool& tool, bool sandbox);

struct Job {
  Words command;
  std::filesystem::path folder;  ///< Where it starts. In a sandbox, all that it may write to.
  std::vector<std::filesystem::path> readable;  ///< What a sandbox shows, beside the system.
  Limits limits;
  bool sandbox = false;
};

[[nodiscard]] Outcome run_job(const Job& job, std::string_view input = {});

}  // namespace gridlore::runner
