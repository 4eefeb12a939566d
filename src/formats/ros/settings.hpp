#pragma once

#include <string>

#include "formats/input.hpp"

namespace gridlore {

/// What a ROS map's .yaml file says of its cells.
struct RosSettings {
  std::string image;
  bool negates = false;
  bool is_raw = false;  ///< Pixels hold the percent of occupancy, and not a shade.
  double occupied_above = 1;
  double free_below = 0;
};

[[nodiscard]] RosSettings read_ros_settings(Input& yaml);

}  // namespace gridlore
