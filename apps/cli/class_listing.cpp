#include "cli/class_listing.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "os/interrupt.hpp"
#include "os/system_error.hpp"
#include "runner/solution.hpp"

namespace gridlore::cli {
namespace {

namespace fs = std::filesystem;

bool is_left_by_a_tool(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "CMakeFiles" || name == "venv";
}

std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> entries;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  return entries;
}

}  // namespace

classroom::Listing list_folder(const fs::path& folder, const std::vector<fs::path>& skipped) {
  std::error_code error;
  std::vector<fs::path> waiting = entries_of(folder, error);
  if (error) {
    throw_system_error(say({"cannot read the folder", "не удаётся прочитать папку"}), folder,
                       error.value());
  }

  classroom::Listing listing;
  while (!waiting.empty()) {
    check_interrupt();
    const fs::path path = std::move(waiting.back());
    waiting.pop_back();
    const fs::path file = path.lexically_relative(folder);
    const auto set_aside = [&](Phrase reason) { listing.others.push_back({file, reason()}); };
    const auto is_this = [&](const fs::path& other) { return fs::equivalent(path, other, error); };
    if (std::ranges::any_of(skipped, is_this)) continue;

    const fs::file_status status = fs::symlink_status(path, error);
    if (fs::is_symlink(status)) {
      set_aside({"it is a link, and links are not followed", "это ссылка, а они не открываются"});
    } else if (is_left_by_a_tool(path.filename())) {
      set_aside({"it is hidden, or was left by a tool", "это скрытый или служебный файл"});
    } else if (fs::is_directory(status)) {
      const std::vector<fs::path> inside = entries_of(path, error);
      waiting.insert(waiting.end(), inside.begin(), inside.end());
      if (error) set_aside({"the folder cannot be read", "папку не удаётся прочитать"});
    } else if (fs::is_regular_file(status) && runner::is_source_file(path)) {
      listing.sources.push_back(file);
    } else {
      set_aside({"it is not a Python, C, C++, Pascal or Java source",
                 "это не программа на Python, C, C++, Pascal или Java"});
    }
  }
  std::ranges::sort(listing.sources);
  return listing;
}

}  // namespace gridlore::cli
