#pragma once

#include "engine/value.hpp"

namespace gridlore::page {

/// A picture's layers as one role, tint and text for each cell. A big one is scaled down.
[[nodiscard]] Value flattened(const draw::Picture& picture);

}  // namespace gridlore::page
