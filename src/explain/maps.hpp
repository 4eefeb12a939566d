#pragma once

#include <functional>

#include "draw/picture.hpp"
#include "gridlore/analysis/labelling.hpp"
#include "gridlore/analysis/space.hpp"

// Pictures of regions and of free space. The Battleship explanations are built from these too.

namespace gridlore::explain {

/// How many boards a picture may take, besides its own pixels.
inline constexpr unsigned boards_in_a_picture = 5;

/// Whether a board is small enough for each cell to carry a tag.
[[nodiscard]] bool suits_tags(Size size);

/// Gives each region a colour, and the name that `name_of` makes from its number.
[[nodiscard]] std::vector<draw::Tag> region_tags(
    const BitGrid& grid, const Labelling& labelling,
    const std::function<std::string(RegionNumber)>& name_of);

/// Adds the space, and the free cells that the clearance closes.
void add_space(draw::Picture& picture, const BitGrid& grid, const SpaceOptions& options,
               const Space& space, Message space_legend, Message closed_legend);

[[nodiscard]] draw::Picture picture_of_regions(const BitGrid& grid, const Labelling& labelling,
                                               const std::optional<Region>& largest);

[[nodiscard]] draw::Picture picture_of_space(const BitGrid& grid, const SpaceOptions& options,
                                             const Space& space);

}  // namespace gridlore::explain
