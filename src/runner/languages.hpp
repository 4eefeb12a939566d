#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "runner/process.hpp"
#include "runner/solution.hpp"

namespace gridlore::runner {

/// What a language's runtime uses by itself, which is not the program's doing.
struct Overhead {
  Seconds processor_time{0};
  std::uint64_t resident_bytes = 0;
};

/// How a source becomes a running program.
struct Recipe {
  std::string file;  ///< The source's name in the build folder, whatever its own was.
  std::string text;
  std::vector<Words> compilations;  ///< Tried in turn in the build folder, until one succeeds.
  Words command;
  Overhead overhead;
};

/// Throws ErrorCode::bad_input for a file that is missing or in no known language, and
/// ErrorCode::system if the language's tools are not installed.
[[nodiscard]] Recipe recipe_for(const std::filesystem::path& source,
                                const std::filesystem::path& build_folder,
                                const Settings& settings);

/// The path of the program that a command names, as find_tool() gives it.
[[nodiscard]] std::string find_program(std::string_view name, bool sandbox);

}  // namespace gridlore::runner
