#pragma once

#include <optional>

#include "formats/raster/raster.hpp"
#include "gridlore/formats/mask.hpp"

namespace gridlore {

/// Watches the rows that the default choice of cells gives, for signs that it was the wrong one.
class HintFinder {
 public:
  /// A user who inverts or sets a threshold knows that dark is filled, and needs no telling.
  HintFinder(const RasterLayout& layout, bool user_knows_polarity)
      : layout_(&layout), user_knows_polarity_(user_knows_polarity) {}

  void add(Row row);

  [[nodiscard]] std::optional<Hint> hint(bool has_several_values) const;

 private:
  [[nodiscard]] bool has_dark_background() const;
  [[nodiscard]] std::string likelier_choice(Hint::Kind kind) const;

  const RasterLayout* layout_;
  bool user_knows_polarity_;
  Count rows_ = 0;
  Count filled_ = 0;
  Count filled_in_first_row_ = 0;
  Count filled_in_last_row_ = 0;
  Count filled_row_ends_ = 0;
};

}  // namespace gridlore
