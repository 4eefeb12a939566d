#include "support/naive_masks.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "support/naive.hpp"

namespace gridlore::naive {
namespace {

/// Those by a side come first.
constexpr std::array<Cell, 8> neighbour_steps{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

/// The first `ways` neighbours of `cell` that have its value.
void for_each_equal(const ValueBoard& board, Cell cell, std::size_t ways, auto&& visit) {
  const ValueBits value = board.values[board.size.offset_of(cell)];
  for (const Cell step : std::span(neighbour_steps).first(ways)) {
    const Cell near{cell.row + step.row, cell.column + step.column};
    if (board.size.contains(near) && board.values[board.size.offset_of(near)] == value) visit(near);
  }
}

void add_to_table(const ValueBoard& board, std::span<const Cell> cells, RegionTable& table) {
  Region region{cells.size(), rect_of(cells.front()), cells.front()};
  Centroid sums;
  Count perimeter = 4 * cells.size();
  for (const Cell cell : cells) {
    region.bounds = enclosing(region.bounds, rect_of(cell));
    sums = {sums.row + cell.row, sums.column + cell.column};
    for_each_equal(board, cell, 4, [&](Cell) { --perimeter; });
  }
  const auto area = static_cast<double>(cells.size());
  table.regions.push_back(region);
  table.centroids.push_back({sums.row / area, sums.column / area});
  table.perimeters.push_back(perimeter);
  table.values.push_back(board.values[board.size.offset_of(cells.front())]);
}

BitGrid with_holes_filled(BitGrid grid) {
  const Size size = grid.size();
  BitGrid free = grid;
  free.invert();
  const auto [numbers, spaces] = label(free);
  for (Count offset = 0; offset < size.area(); ++offset) {
    if (numbers[offset] == 0) continue;
    const Rect box = spaces[numbers[offset] - 1].bounds;
    if (box.top > 0 && box.left > 0 && box.bottom() < size.rows && box.right() < size.columns) {
      grid.set(size.cell_at(offset));
    }
  }
  return grid;
}

}  // namespace

ValueBoard values_of(const BitGrid& grid) {
  ValueBoard board{grid.size()};
  for (Count offset = 0; offset < grid.size().area(); ++offset) {
    board.values.push_back(grid[grid.size().cell_at(offset)] ? 1 : 0);
  }
  return board;
}

MeasuredLabels label_by_value(const ValueBoard& board, const RegionOptions& options) {
  const Size size = board.size;
  MeasuredLabels labels{std::vector<std::uint32_t>(size.area())};
  std::vector<char> is_seen(size.area());
  std::vector<Cell> cells;
  const auto reach = [&](Cell cell) {
    if (is_seen[size.offset_of(cell)]++ == 0) cells.push_back(cell);
  };
  for (Count offset = 0; offset < size.area(); ++offset) {
    if (is_seen[offset] != 0 || board.values[offset] == board.background) continue;
    cells.clear();
    reach(size.cell_at(offset));
    for (std::size_t done = 0; done != cells.size();) {
      for_each_equal(board, cells[done++], options.connectivity == Connectivity::four ? 4 : 8,
                     reach);
    }
    if (cells.size() < options.min_area) continue;
    add_to_table(board, cells, labels.table);
    for (const Cell cell : cells) {
      labels.numbers[size.offset_of(cell)] = static_cast<std::uint32_t>(labels.table.values.size());
    }
  }
  return labels;
}

CleanedMask cleaned(const BitGrid& grid, const CleanOptions& options) {
  const auto [numbers, regions] =
      label(options.fill_holes ? with_holes_filled(grid) : grid, options.connectivity);
  std::vector<std::pair<Count, std::size_t>> ranking;
  for (std::size_t index = 0; index < regions.size(); ++index) {
    if (regions[index].area >= options.min_area) ranking.emplace_back(~regions[index].area, index);
  }
  std::ranges::sort(ranking);
  ranking.resize(std::min<Count>(ranking.size(), options.keep.value_or(ranking.size())));
  std::vector<bool> is_kept(regions.size() + 1);
  for (const auto& [rank, index] : ranking) is_kept[index + 1] = true;

  CleanedMask result{BitGrid(grid.size()), ranking.size()};
  for (Count offset = 0; offset < grid.size().area(); ++offset) {
    result.cells.set(grid.size().cell_at(offset), is_kept[numbers[offset]]);
  }
  return result;
}

}  // namespace gridlore::naive
