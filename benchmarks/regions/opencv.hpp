#pragma once

#include <algorithm>
#include <gridlore/gridlore.hpp>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "grid/bits.hpp"

// Boards and answers as OpenCV has them.

namespace gridlore::bench {

[[nodiscard]] inline cv::Mat1b bytes_of(const BitGrid& grid) {
  cv::Mat1b bytes(grid.size().rows, grid.size().columns);
  for (Index row = 0; row < bytes.rows; ++row) {
    const Row cells = grid.row(row);
    for (Index column = 0; column < bytes.cols; ++column) {
      bytes(row, column) = is_filled(cells, column) ? 1 : 0;
    }
  }
  return bytes;
}

/// With 4 neighbours, OpenCV runs SAUF when asked for BBDT.
[[nodiscard]] inline std::vector<int> opencv_algorithms(int neighbours) {
  if (neighbours == 4) return {cv::CCL_SAUF, cv::CCL_SPAGHETTI};
  return {cv::CCL_SAUF, cv::CCL_SPAGHETTI, cv::CCL_BBDT};
}

[[nodiscard]] inline bool agrees_with_opencv(const std::vector<Region>& regions,
                                             const cv::Mat1i& stats) {
  int row = 0;  // The background's.
  return regions.size() + 1 == to_size(stats.rows) &&
         std::ranges::all_of(regions, [&](const Region& region) {
           const int* const theirs = stats[++row];
           return region.area == to_size(theirs[cv::CC_STAT_AREA]) &&
                  region.bounds == Rect{theirs[cv::CC_STAT_TOP], theirs[cv::CC_STAT_LEFT],
                                        theirs[cv::CC_STAT_HEIGHT], theirs[cv::CC_STAT_WIDTH]};
         });
}

}  // namespace gridlore::bench
