#pragma once

#include <string>

#include "gridlore/grid/geometry.hpp"

namespace gridlore::cli {

/// A square in chess notation, or as `R,C` from 0. Anything else is a usage error.
[[nodiscard]] Cell to_square(const std::string& word, Size board);

}  // namespace gridlore::cli
