#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace gridlore {

/// A folder that is written whole or not at all: its files wait in a hidden draft until commit().
/// A draft is locked while its process lives, so the next run can tell and clear a dead one.
class DraftFolder {
 public:
  /// Throws ErrorCode::bad_argument unless `folder` is new or empty: old files must not mix with
  /// new ones, and are not ours to delete. An empty folder is filled, not replaced, since it may be
  /// a link, or a shell's current folder.
  explicit DraftFolder(std::string folder);
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder();

  /// `name` may lead through subfolders. Throws Stopped after an interrupt that was caught.
  void add(const std::filesystem::path& name, std::string_view bytes);

  void commit();

 private:
  struct Draft {
    std::filesystem::path path;
    Descriptor lock;
  };

  [[nodiscard]] Draft start_draft() const;
  void require_vacant(const std::filesystem::path& own_draft) const;

  std::string folder_;           ///< As the user wrote it.
  std::filesystem::path place_;  ///< Absolute, and through any links.
  Draft draft_;
};

}  // namespace gridlore
