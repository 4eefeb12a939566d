#pragma once

#include <optional>

#include "formats/raster/raster.hpp"
#include "gridlore/formats/mask.hpp"

namespace gridlore {

/// Watches the rows that a choice of cells gives, for signs that it was the wrong one.
class HintFinder {
 public:
  /// For the default choice, or one by luma. A user who states the choice, inverts it or sets a
  /// threshold knows which pixels are filled, and is not told of a dark background.
  HintFinder(const RasterLayout& layout, const CellChoice& choice, const ReadOptions& options)
      : layout_(&layout),
        fills_light_(choice.filled && choice.filled->rule == Filled::Rule::light),
        user_knows_polarity_(choice.filled || choice.invert || options.threshold) {}

  void add(Row row);

  [[nodiscard]] std::optional<Hint> hint(bool has_several_values) const;

 private:
  [[nodiscard]] bool has_dark_background() const;
  [[nodiscard]] std::string likelier_choice(Hint::Kind kind) const;

  const RasterLayout* layout_;
  bool fills_light_;
  bool user_knows_polarity_;
  Count rows_ = 0;
  Count filled_ = 0;
  Count filled_in_first_row_ = 0;
  Count filled_in_last_row_ = 0;
  Count filled_row_ends_ = 0;
};

}  // namespace gridlore
