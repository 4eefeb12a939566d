#include "support/naive.hpp"

#include <algorithm>

namespace gridlore::naive {
namespace {

void for_each_cell(Size size, auto&& visit) {
  for (Index row = 0; row < size.rows; ++row) {
    for (Index column = 0; column < size.columns; ++column) visit(Cell{row, column});
  }
}

void for_each_within(Cell centre, Index reach, Size size, auto&& visit) {
  for (Index row = std::max(centre.row - reach, 0);
       row <= std::min(centre.row + reach, size.rows - 1); ++row) {
    const Index last = std::min(centre.column + reach, size.columns - 1);
    for (Index column = std::max(centre.column - reach, 0); column <= last; ++column) {
      visit(Cell{row, column});
    }
  }
}

/// From each top left corner, widens the rectangle one row after another.
Count largest_free_rectangle(const BitGrid& grid, bool only_lines) {
  Count best = 0;
  for_each_cell(grid.size(), [&](Cell corner) {
    Index width = grid.size().columns - corner.column;
    for (Index height = 1; corner.row + height <= grid.size().rows && width > 0; ++height) {
      Index free = 0;
      while (free < width && !grid[{corner.row + height - 1, corner.column + free}]) ++free;
      width = only_lines && height > 1 ? std::min(free, 1) : free;
      best = std::max(best, Size{height, width}.area());
    }
  });
  return best;
}

}  // namespace

Labels label(const BitGrid& grid, Connectivity connectivity) {
  const Size size = grid.size();
  Labels labels{std::vector<std::uint32_t>(size.area()), {}};
  std::vector<Cell> waiting;
  const auto reach = [&](Cell cell) {
    if (!grid[cell] || labels.numbers[size.offset_of(cell)] != 0) return;
    labels.numbers[size.offset_of(cell)] = static_cast<std::uint32_t>(labels.regions.size());
    waiting.push_back(cell);
  };
  for_each_cell(size, [&](Cell first) {
    if (!grid[first] || labels.numbers[size.offset_of(first)] != 0) return;
    Region& region = labels.regions.emplace_back(Region{0, rect_of(first), first});
    for (reach(first); !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      ++region.area;
      region.bounds = enclosing(region.bounds, rect_of(cell));
      for_each_within(cell, 1, size, [&](Cell near) {
        if (connectivity == Connectivity::eight || near.row == cell.row ||
            near.column == cell.column) {
          reach(near);
        }
      });
    }
  });
  return labels;
}

Count largest_area(const std::vector<Region>& regions) {
  return regions.empty() ? 0 : std::ranges::max(regions, {}, &Region::area).area;
}

BitGrid without_region(const BitGrid& grid, Cell cell, Connectivity connectivity) {
  const std::vector<std::uint32_t> numbers = label(grid, connectivity).numbers;
  BitGrid rest = grid;
  for_each_cell(grid.size(), [&](Cell other) {
    if (numbers[grid.size().offset_of(other)] == numbers[grid.size().offset_of(cell)]) {
      rest.set(other, false);
    }
  });
  return rest;
}

BitGrid dilated(const BitGrid& grid, Index reach) {
  BitGrid result(grid.size());
  for_each_cell(grid.size(), [&](Cell cell) {
    if (grid[cell]) for_each_within(cell, reach, grid.size(), [&](Cell near) { result.set(near); });
  });
  return result;
}

Count largest_space(const BitGrid& grid, Shape shape, Index clearance) {
  const BitGrid closed = dilated(grid, clearance);
  if (shape != Shape::any) return largest_free_rectangle(closed, shape == Shape::line);
  BitGrid open(grid.size());
  for_each_cell(grid.size(), [&](Cell cell) { open.set(cell, !closed[cell]); });
  return largest_area(label(open).regions);
}

bool is_free(const BitGrid& grid, Rect rect) {
  bool free = true;
  for_each_cell(rect.size(), [&](Cell offset) {
    const Cell cell{rect.top + offset.row, rect.left + offset.column};
    free = free && grid.size().contains(cell) && !grid[cell];
  });
  return free;
}

bool is_legal(const BitGrid& grid, Shape shape) {
  const std::vector<Region> ships = label(grid).regions;
  const auto has_shape = [shape](const Region& ship) {
    const bool is_thin = ship.bounds.height == 1 || ship.bounds.width == 1;
    return shape == Shape::any ||
           (ship.area == ship.bounds.area() && (shape != Shape::line || is_thin));
  };
  return std::ranges::all_of(ships, has_shape) &&
         ships.size() == label(grid, Connectivity::eight).regions.size();
}

}  // namespace gridlore::naive
