#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Sources as editors save them, made fit for a compiler.

namespace gridlore::runner {

/// The file's text with no byte order mark. UTF-16 becomes UTF-8; other bytes stay as they are.
[[nodiscard]] std::string read_source(const std::filesystem::path& path);

/// Every byte keeps its place, whatever the encoding.
[[nodiscard]] std::string in_ascii_lowercase(std::string text);

/// Python in which no `# coding: cp1251` line can contradict UTF-8. Lines keep their numbers.
[[nodiscard]] std::string without_coding_line(std::string python);

struct JavaNames {
  std::string file;        ///< As javac demands, after the public class.
  std::string main_class;  ///< With its package.
};

[[nodiscard]] JavaNames java_names(std::string_view java);

}  // namespace gridlore::runner
