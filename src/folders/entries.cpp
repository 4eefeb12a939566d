#include "folders/entries.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "os/system_error.hpp"

namespace gridlore::folders {

namespace fs = std::filesystem;

std::vector<fs::path> entries_in(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> paths;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  if (error) {
    throw_system_error(say({"cannot read the folder", "не удаётся прочитать папку"}), folder,
                       error.value());
  }
  std::ranges::sort(paths, {}, [](const fs::path& path) {
    return std::pair(parse_number<Count>(path.stem().native()), path);
  });
  return paths;
}

std::vector<fs::path> visible_entries_in(const fs::path& folder) {
  std::vector<fs::path> paths = entries_in(folder);
  std::erase_if(paths,
                [](const fs::path& path) { return path.filename().native().starts_with('.'); });
  return paths;
}

}  // namespace gridlore::folders
