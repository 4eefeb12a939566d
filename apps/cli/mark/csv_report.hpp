#pragma once

#include <string>

#include "cli/mark/marks.hpp"

namespace gridlore::cli {

/// Pupils by tasks, as the Excel of that language opens it in columns. No cell is a formula.
[[nodiscard]] std::string to_csv(const MarkSheet& sheet, Language language);

}  // namespace gridlore::cli
