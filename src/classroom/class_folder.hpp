#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "exercises/list.hpp"
#include "gridlore/base/error.hpp"

// What a class has handed in. Every path is relative to the class's folder.

namespace gridlore::classroom {

/// An exercise of the list that the class was given.
using Task = const exercises::Exercise*;

struct Submission {
  std::string pupil;  ///< Safe to show.
  Task task = nullptr;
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

}  // namespace gridlore::classroom
