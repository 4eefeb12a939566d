#pragma once

#include <filesystem>

#include "cli/console.hpp"
#include "gridlore/games/fifteen_solver.hpp"

namespace gridlore::cli {

/// Keeps tables in the XDG cache folder. Any trouble with it costs only time, and a warning.
/// Two processes may save at once: each renames a whole file into place.
class TableFolder final : public fifteen::TableCache {
 public:
  explicit TableFolder(Console& console);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool found_a_file() const { return found_a_file_; }

  std::unique_ptr<ByteSource> open(const std::string& name) override;
  void save(const std::string& name, const std::function<void(ByteSink&)>& write) override;

 private:
  Console* console_;
  std::filesystem::path path_;
  bool found_a_file_ = false;
};

}  // namespace gridlore::cli
