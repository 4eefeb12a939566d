#pragma once

#include "classroom/class_folder.hpp"

namespace gridlore::cli {

/// Everything under `folder` but the `skipped` files and folders. It follows no link.
[[nodiscard]] classroom::Listing list_folder(const std::filesystem::path& folder,
                                             const std::vector<std::filesystem::path>& skipped);

}  // namespace gridlore::cli
