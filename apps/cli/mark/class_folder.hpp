#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gridlore/base/error.hpp"
#include "gridlore/tasks/task.hpp"

// What a class has handed in. Every path is relative to the class's folder.

namespace gridlore::cli {

struct Submission {
  std::string pupil;  ///< Safe to show.
  Task task;
  std::filesystem::path file;
};

struct UnplacedFile {
  std::filesystem::path file;
  Message reason;
};

struct ClassFolder {
  std::vector<Submission> submissions;  ///< By pupil, then by task; one at most for each pair.
  std::vector<UnplacedFile> unplaced;   ///< By path.
};

struct Listing {
  std::vector<std::filesystem::path> sources;
  std::vector<UnplacedFile> others;
};

/// Everything under `folder` but the `skipped` files and folders. It follows no link.
[[nodiscard]] Listing list_folder(const std::filesystem::path& folder,
                                  const std::vector<std::filesystem::path>& skipped);

}  // namespace gridlore::cli
