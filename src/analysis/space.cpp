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
  DilatedRows closed(rows, options.clearance);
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
