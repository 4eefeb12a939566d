#pragma once

#include "cli/mark/marks.hpp"
#include "explain/json.hpp"

namespace gridlore::cli {

[[nodiscard]] explain::Json to_json(const MarkSheet& sheet, Language language);

}  // namespace gridlore::cli
