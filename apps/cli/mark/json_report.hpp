#pragma once

#include "cli/json.hpp"
#include "cli/mark/marks.hpp"

namespace gridlore::cli {

[[nodiscard]] Json to_json(const MarkSheet& sheet, Language language);

}  // namespace gridlore::cli
