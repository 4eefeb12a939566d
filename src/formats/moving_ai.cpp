// The .map files of the Moving AI pathfinding benchmarks.

#include "base/format.hpp"
#include "formats/board_reader.hpp"
#include "formats/header.hpp"
#include "formats/sized_rows.hpp"

namespace gridlore {
namespace {

class MapDecoder {
 public:
  explicit MapDecoder(Input& input) : cursor_(input) {
    expect_word("type");
    cursor_.skip_line();
    cursor_.skip_any(" \t\n");
    const text::Spot spot = cursor_.spot();
    const bool width_is_first = cursor_.peek() == 'w';
    const Count first = take_side(width_is_first ? "width" : "height");
    const Count second = take_side(width_is_first ? "height" : "width");
    size_ = size_within_limits(width_is_first ? second : first, width_is_first ? first : second,
                               cursor_.place(spot));
    expect_word("map");
  }

  [[nodiscard]] Size size() const { return size_; }

  void read_row(RowBuilder& row, Index index) {
    cursor_.skip_any(" \t\n");
    if (cursor_.peek() == text::end_of_text) {
      fail_truncated(index, size_, cursor_.place(cursor_.spot()));
    }
    for (; row.length() < size_.columns; cursor_.advance()) {
      const char terrain = cursor_.peek();
      const bool is_free = text::is_one_of(terrain, ".GS");
      if (!is_free && !text::is_one_of(terrain, "@TOW")) {
        cursor_.fail_expecting(
            say({"{} cells, each one of . G S @ O T W", "клеток: {}, каждая из . G S @ O T W"},
                size_.columns));
      }
      row.push(!is_free);
    }
    cursor_.skip_any(" \t");
    if (text::is_line_end(cursor_.peek())) return;
    cursor_.fail_expecting(
        say({"the row to end after {} cells", "конец строки после клетки {}"}, size_.columns));
  }

  void finish() {
    cursor_.skip_any(" \t\n");
    if (cursor_.peek() == text::end_of_text) return;
    cursor_.fail_expecting(
        say({"the map to end after {} rows", "конец карты после строки {}"}, size_.rows));
  }

 private:
  void expect_word(std::string_view expected) {
    cursor_.skip_any(" \t\n");
    const text::Spot spot = cursor_.spot();
    const std::string word = cursor_.take_word(" \t");
    if (word != expected) cursor_.fail_expecting(say({"'{}'", "«{}»"}, expected), word, spot);
  }

  Count take_side(std::string_view name) {
    expect_word(name);
    cursor_.skip_any(" \t");
    return take_positive(cursor_, " \t", say({"a number of cells", "число клеток"}));
  }

  text::Cursor cursor_;
  Size size_;
};

}  // namespace

std::unique_ptr<RowSource> open_map(Input& input) {
  return std::make_unique<SizedRows<MapDecoder>>(input);
}

}  // namespace gridlore
