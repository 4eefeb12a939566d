#include "folders/task_folder.hpp"

#include "folders/entries.hpp"
#include "os/whole_file.hpp"
#include "own_tasks/task_folder.hpp"

namespace gridlore::folders {
namespace {

namespace fs = std::filesystem;

own_tasks::Folders folders_on_disk(FileClaims& claims) {
  return {entries_in, [&claims](const fs::path& path) {
            constexpr std::uint64_t most_bytes = std::uint64_t{16} << 20U;
            claims.add(path, FileUse::reads);
            return read_whole_file(path, most_bytes);
          }};
}

}  // namespace

bool is_task_folder(const fs::path& folder) {
  std::error_code ignored;
  return fs::is_directory(folder, ignored) && own_tasks::holds_task({.list = entries_in}, folder);
}

own_tasks::TaskFiles read_task_folder(const fs::path& folder, FileClaims& claims) {
  // Not through links: a task is called what the teacher calls it.
  const fs::path place = (fs::absolute(folder) / "").lexically_normal().parent_path();
  return read_task(folders_on_disk(claims), folder, place.filename().native());
}

}  // namespace gridlore::folders
