#include "explain/maps.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/format.hpp"
#include "grid/bits.hpp"
#include "gridlore/analysis/filters.hpp"
#include "gridlore/analysis/flood.hpp"

namespace gridlore::explain {
namespace {

void for_each_numbered_cell(Size size, Rect within, const Labelling& labelling, auto&& visit) {
  std::vector<RegionNumber> numbers(to_size(size.columns));
  for (Index row = within.top; row < within.bottom(); ++row) {
    labelling.paint_row(row, numbers);
    for (Index column = within.left; column < within.right(); ++column) {
      if (numbers[to_size(column)] != 0) visit(Cell{row, column}, numbers[to_size(column)]);
    }
  }
}

draw::Picture picture_of_map(const BitGrid& grid, Message title, Message legend) {
  draw::Picture picture{.size = grid.size(), .title = std::move(title)};
  picture.layers.push_back({draw::Role::filled, grid, std::move(legend)});
  return picture;
}

}  // namespace

bool suits_tags(Size size) {
  return size.area() <= Count{256} * 256;
}

std::vector<draw::Tag> region_tags(const BitGrid& grid, const Labelling& labelling,
                                   const std::function<std::string(RegionNumber)>& name_of) {
  const Size size = grid.size();
  std::vector<draw::Tag> tags;
  for_each_numbered_cell(
      size, {0, 0, size.rows, size.columns}, labelling, [&](Cell cell, RegionNumber number) {
        tags.push_back({.cell = cell, .text = name_of(number), .group = number - 1});
      });
  return tags;
}

void add_space(draw::Picture& picture, const BitGrid& grid, const SpaceOptions& options,
               const Space& space, Message space_legend, Message closed_legend) {
  GridRows rows(grid);
  DilatedRows dilated(rows, options.clearance);
  BitGrid closed(dilated);
  if (space.area > 0) {
    draw::Layer& layer = picture.layers.emplace_back(
        draw::Layer{draw::Role::room, space.bounds, std::move(space_legend)});
    picture.focus = space.bounds;
    if (options.shape == Shape::any) {
      BitGrid open = closed;
      open.invert();
      layer.cells = region_at(std::move(open), space.first);
    }
  }
  if (options.clearance == 0) return;
  closed.subtract(grid);
  picture.layers.push_back({draw::Role::closed, std::move(closed), std::move(closed_legend)});
}

draw::Picture picture_of_regions(const BitGrid& grid, const Labelling& labelling,
                                 const std::optional<Region>& largest) {
  const bool is_tagged = suits_tags(grid.size());
  draw::Picture picture = picture_of_map(
      grid, say({"Regions: {}", "Областей: {}"}, labelling.count()), say({"filled", "занято"}));
  if (is_tagged) {
    picture.tags =
        region_tags(grid, labelling, [](RegionNumber number) { return std::to_string(number); });
  }
  if (!largest) return picture;

  BitGrid cells(grid.size());
  RegionNumber wanted = 0;
  for_each_numbered_cell(grid.size(), largest->bounds, labelling,
                         [&](Cell cell, RegionNumber number) {
                           if (cell == largest->first) wanted = number;
                           if (number == wanted) cells.set(cell);
                         });
  picture.layers.push_back(
      {draw::Role::chosen, std::move(cells),
       say({"the largest: number {}, area {}", "наибольшая: номер {}, площадь {}"}, wanted,
           largest->area)});
  picture.focus = largest->bounds;
  return picture;
}

/// Not through formatted(), which is too slow for millions of lines.
void write_csv(const std::vector<Region>& regions, ByteSink& output) {
  output.write("number,area,top,left,height,width,first_row,first_column\n");
  std::array<char, 256> line{};
  Count number = 0;
  for (const auto& [area, box, first] : regions) {
    char* end = line.data();
    const auto add = [&](auto value) {
      constexpr int longest_number = 20;
      end = std::to_chars(end, end + longest_number, value).ptr;
      *end++ = ',';
    };
    for (const Count value : {++number, area}) add(value);
    for (const Index value : {box.top, box.left, box.height, box.width, first.row, first.column}) {
      add(value);
    }
    end[-1] = '\n';
    output.write({line.data(), end});
  }
}

void write_json(const std::vector<Region>& regions, ByteSink& output) {
  const Count largest = regions.empty() ? 0 : std::ranges::max(regions, {}, &Region::area).area;
  output.write(formatted(R"({{"count":{},"largest":{},"regions":[)", regions.size(), largest));
  Count number = 0;
  for (const auto& [area, box, first] : regions) {
    if (number > 0) output.write(",");
    output.write(Json::object({{"number", ++number},
                               {"area", area},
                               {"top", box.top},
                               {"left", box.left},
                               {"height", box.height},
                               {"width", box.width},
                               {"first", first}})
                     .text());
  }
  output.write("]}\n");
}

Json summary_as_json(const RegionSummary& summary) {
  return Json::object({{"count", summary.count}, {"largest", summary.largest}});
}

std::string SpaceView::text(Language /*language*/) const {
  const auto [top, left, height, width] = space.bounds;
  return formatted("area,top,left,height,width\n{},{},{},{},{}\n", space.area, top, left, height,
                   width);
}

draw::Picture SpaceView::picture() const {
  draw::Picture picture = picture_of_map(
      *grid,
      say({"Cells in the largest free space: {}", "Клеток в наибольшем свободном месте: {}"},
          space.area),
      say({"filled", "занято"}));
  add_space(picture, *grid, options, space, say({"the largest space", "наибольшее место"}),
            say({"the clearance", "зазор"}));
  return picture;
}

Json SpaceView::json() const {
  const auto [top, left, height, width] = space.bounds;
  return Json::object({{"area", space.area},
                       {"top", top},
                       {"left", left},
                       {"height", height},
                       {"width", width},
                       {"first", space.area > 0 ? Json(space.first) : Json()}});
}

}  // namespace gridlore::explain
