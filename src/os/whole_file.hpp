#pragma once

#include <string>
#include <string_view>

#include "gridlore/os/files.hpp"

namespace gridlore {

/// Whole or not at all, as any OutputFile.
inline void write_whole_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gridlore
