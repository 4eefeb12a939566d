#pragma once

#include "classroom/class_folder.hpp"
#include "cli/context.hpp"

namespace gridlore::cli {

/// Everything in a folder or a .zip but the `skipped` files and folders. It follows no link inside,
/// and declares to the context each file that it reads.
[[nodiscard]] classroom::Listing list_class(const std::filesystem::path& path,
                                            const std::vector<std::filesystem::path>& skipped,
                                            Context& context);

}  // namespace gridlore::cli
