#pragma once

#include "engine/value.hpp"
#include "gridlore/games/fifteen.hpp"

namespace gridlore::page {

/// From `{rows, columns, tiles}`.
[[nodiscard]] fifteen::Position position_of(const Value& position);

}  // namespace gridlore::page
