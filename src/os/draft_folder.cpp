#include "os/draft_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/format.hpp"
#include "os/interrupt.hpp"
#include "os/system_error.hpp"
#include "os/whole_file.hpp"

namespace gridlore {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".gridlore-draft-";

// A draft holds one of these two subfolders.
constexpr std::string_view unfinished = "unfinished";
constexpr std::string_view finished = "finished";  // Whole, and on its way out of the draft.

/// Absolute, through any links, and with no slash at the end.
fs::path real_path_of(const fs::path& folder) {
  const fs::path path = fs::weakly_canonical(fs::absolute(folder));
  return path.has_filename() ? path : path.parent_path();
}

/// None if the folder cannot be listed.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code ignored;
  return {fs::directory_iterator(folder, ignored), fs::directory_iterator()};
}

Descriptor open_draft(const fs::path& draft) {
  return Descriptor(::open(draft.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

/// Moves a draft's finished files into the folder around it, but never over another file.
void deliver(const fs::path& draft) {
  for (const fs::path& entry : entries_of(draft / finished)) {
    const fs::path place = draft.parent_path() / entry.filename();
    if (!fs::exists(fs::symlink_status(place))) fs::rename(entry, place);
  }
}

void clear_if_dead(const fs::path& draft) {
  const Descriptor lock = open_draft(draft);
  struct stat status{};
  if (::fstat(lock.number(), &status) != 0 || status.st_uid != ::geteuid()) return;
  if (::flock(lock.number(), LOCK_EX | LOCK_NB) != 0) return;
  const auto is_ours = [](const fs::path& entry) {
    return entry.filename() == unfinished || entry.filename() == finished;
  };
  if (!std::ranges::all_of(entries_of(draft), is_ours)) return;
  // Files that have left a draft may be the user's by now, so the rest join them.
  deliver(draft);
  std::error_code ignored;
  fs::remove_all(draft, ignored);
}

/// Runs `step`, and tells a failure of the file system as an Error about `folder`.
auto writing(const std::string& folder, const auto& step) try {
  return step();
} catch (const fs::filesystem_error& error) {
  fail_to_write(folder, error.code().value());
}

}  // namespace

DraftFolder::DraftFolder(std::string folder)
    : folder_(std::move(folder)),
      place_(writing(folder_, [this] { return real_path_of(folder_); })),
      draft_(writing(folder_, [this] { return start_draft(); })) {}

DraftFolder::~DraftFolder() {
  std::error_code ignored;
  fs::remove_all(draft_.path, ignored);
}

void DraftFolder::add(const fs::path& name, std::string_view bytes) {
  const fs::path path = draft_.path / unfinished / name;
  writing(folder_, [&] { fs::create_directories(path.parent_path()); });
  write_whole_file(path, bytes);
  check_interrupt();
}

void DraftFolder::commit() {
  writing(folder_, [this] {
    require_vacant(draft_.path);
    fs::create_directory(draft_.path / unfinished);
    const bool is_inside = draft_.path.parent_path() == place_;
    fs::rename(draft_.path / unfinished, is_inside ? draft_.path / finished : place_);
    deliver(draft_.path);
  });
}

DraftFolder::Draft DraftFolder::start_draft() const {
  const fs::path home = fs::is_directory(place_) ? place_ : place_.parent_path();
  for (const fs::path& entry : entries_of(home)) {
    if (entry.filename().native().starts_with(draft_prefix)) clear_if_dead(entry);
  }
  require_vacant({});
  fs::create_directories(home);
  for (;;) {
    std::string path = home / formatted("{}XXXXXX", draft_prefix);
    if (::mkdtemp(path.data()) == nullptr) fail_to_write(folder_, errno);
    Descriptor lock = open_draft(path);
    ::flock(lock.number(), LOCK_EX);
    // Until it was locked, another run could take it for a dead one.
    if (fs::exists(path)) return {path, std::move(lock)};
  }
}

void DraftFolder::require_vacant(const fs::path& own_draft) const {
  if (!fs::exists(fs::symlink_status(place_))) return;
  const auto is_own = [&](const fs::path& entry) { return entry == own_draft; };
  if (fs::is_directory(place_) && std::ranges::all_of(fs::directory_iterator(place_), is_own)) {
    return;
  }
  throw Error(ErrorCode::bad_argument,
              say({"this is not an empty folder; a new or an empty one is needed",
                   "это не пустая папка; нужна новая или пустая"}),
              {.file = folder_});
}

}  // namespace gridlore
