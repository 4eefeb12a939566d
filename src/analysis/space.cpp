#include "gridlore/analysis/space.hpp"

#include "analysis/free_line.hpp"
#include "analysis/free_rectangle.hpp"
#include "gridlore/analysis/filters.hpp"
#include "gridlore/analysis/regions.hpp"

namespace gridlore {

Space largest_space(RowSource& rows, const SpaceOptions& options) {
  return largest_space(AnyBoard(rows), options);
}

Space largest_space(const AnyBoard& board, const SpaceOptions& options, const Monitor& monitor) {
  BoardRows rows(board, monitor);
  DilatedRows dilated(rows, options.clearance);
  // On a narrow board, even a filter that changes nothing is a large share of the work.
  RowSource& closed = options.clearance == 0 ? static_cast<RowSource&>(rows) : dilated;
  if (options.shape == Shape::any) {
    InvertedRows open(closed);
    const Region region = largest_region(open, {.threads = options.threads}).value_or(Region{});
    return {region.area, region.bounds, region.first};
  }
  const Rect rect =
      options.shape == Shape::line ? longest_free_line(closed) : largest_free_rectangle(closed);
  return {rect.area(), rect, {rect.top, rect.left}};
}

}  // namespace gridlore
