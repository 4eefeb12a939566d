#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/unicode.hpp"

namespace gridlore::exercises {

/// What a program is written in, as far as its file's name tells.
enum class SourceKind : std::uint8_t {
  python,
  c,
  c_or_cpp,
  cpp,
  pascal,
  delphi,
  lazarus,
  java,
  csharp
};

[[nodiscard]] inline std::optional<SourceKind> kind_of_source(const std::filesystem::path& path) {
  using enum SourceKind;
  constexpr auto kinds = std::to_array<std::pair<std::string_view, SourceKind>>({
      {".py", python},
      {".c", c},
      {".cpp", cpp},
      {".cc", cpp},
      {".cxx", cpp},
      {".c++", cpp},
      {".pas", pascal},
      {".pp", pascal},
      {".dpr", delphi},
      {".lpr", lazarus},
      {".java", java},
      {".cs", csharp},
  });
  if (path.extension() == ".C") return c_or_cpp;
  const std::string extension = case_folded(path.extension().native());
  for (const auto& [known, kind] : kinds) {
    if (known == extension) return kind;
  }
  return std::nullopt;
}

/// Whether the name's extension is of Python, C, C++, C#, Pascal or Java.
[[nodiscard]] inline bool is_source_file(const std::filesystem::path& path) {
  return kind_of_source(path).has_value();
}

}  // namespace gridlore::exercises
