#pragma once

#include <string>
#include <vector>

#include "formats/text/cursor.hpp"

// The first half of reading a chart: the text as lines of words, whatever parts them.

namespace gridlore::battleship {

struct ChartWord {
  std::u32string text;  ///< Empty for an empty field of a table.
  text::Spot spot;
  std::vector<text::Spot> symbol_spots;  ///< Three dots may share one, as an ellipsis.
};

using ChartLine = std::vector<ChartWord>;

/// All the lines that are not blank. In an array, each inner list or string is a line.
[[nodiscard]] std::vector<ChartLine> read_chart_lines(text::Cursor& cursor);

}  // namespace gridlore::battleship
