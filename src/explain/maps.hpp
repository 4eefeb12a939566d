#pragma once

#include <functional>

#include "explain/view.hpp"
#include "gridlore/analysis/labelling.hpp"
#include "gridlore/analysis/space.hpp"
#include "gridlore/formats/bytes.hpp"

// Regions and free space. The Battleship exercises' explanations are built from these too.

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

// There may be millions of regions, so these write a region at a time.
void write_csv(const std::vector<Region>& regions, ByteSink& output);
void write_json(const std::vector<Region>& regions, ByteSink& output);

[[nodiscard]] Json summary_as_json(const RegionSummary& summary);

struct SpaceView {
  const BitGrid* grid;  ///< Only picture() needs it.
  SpaceOptions options;
  Space space;

  [[nodiscard]] std::string text(Language language) const;
  [[nodiscard]] draw::Picture picture() const;
  [[nodiscard]] Json json() const;
};

}  // namespace gridlore::explain
