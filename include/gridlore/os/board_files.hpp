#pragma once

#include <memory>
#include <string>

#include "gridlore/base/monitor.hpp"
#include "gridlore/formats/mask.hpp"
#include "gridlore/formats/values.hpp"

// Boards by their paths. The result owns the file, and a ROS map's image is found beside it.

namespace gridlore {

[[nodiscard]] std::unique_ptr<MaskSource> open_mask_file(const std::string& path,
                                                         const CellChoice& choice = {},
                                                         const ReadOptions& options = {},
                                                         const Monitor& monitor = {});

[[nodiscard]] std::unique_ptr<ValueSource> open_values_file(const std::string& path,
                                                            const ValueChoice& choice = {},
                                                            const ReadOptions& options = {},
                                                            const Monitor& monitor = {});

}  // namespace gridlore
