#pragma once

#include <optional>
#include <span>

#include "formats/text/fields.hpp"
#include "gridlore/grid/geometry.hpp"

// Tells the labels of a table's rows and columns from its cells, where both may be numbers.

namespace gridlore::text {

/// The last line of words above a table.
struct Heading {
  Fields names;  ///< None, if there is no such line.
  bool is_indented = false;
};

struct Labels {
  std::size_t rows = 0;     ///< At the top.
  std::size_t columns = 0;  ///< On the left.
  /// The first row's label, if only their counting up told the labels from cells.
  std::optional<Count> count_from;
  bool are_doubtful = false;  ///< They may as well be cells.

  [[nodiscard]] bool exist() const { return rows + columns > 0; }
};

/// `rows` are the first few, and each has a field that is not empty.
[[nodiscard]] Labels find_labels(std::span<const Fields> rows, const Heading& heading);

}  // namespace gridlore::text
