#include <utility>

#include "base/notation.hpp"
#include "formats/text/row_syntax.hpp"
#include "formats/text/table_layout.hpp"

namespace gridlore::text {
namespace {

class TableSyntax final : public RowSyntax {
 public:
  TableSyntax(Cursor& cursor, CellReader& cells, const Header& header)
      : cursor_(&cursor),
        cells_(&cells),
        header_(header),
        layout_(find_table_layout(cursor, header)),
        spaces_(is_one_of('\t', layout_.separators) ? " " : " \t"),
        padding_(header.legend.has_numbers ? spaces_ : spaces_ + '"'),
        stops_(layout_.separators + padding_ + '\t'),
        next_label_(layout_.first_label) {
    if (layout_.has_label_row && find_row()) cursor.skip_line();
  }

  bool find_row() override {
    do {
      cursor_->skip_any(spaces_);
      if (!cursor_->skip_rule() && is_one_of('|', layout_.separators)) cursor_->take('|');
      // Where rows are numbered, a line of separators alone is not one of them.
      cursor_->skip_any(header_.counts_empty_fields && !next_label_ ? padding_ : stops_);
    } while (cursor_->take('\n'));
    if (cursor_->peek() == end_of_text) return false;
    is_at_field_ = true;
    is_at_label_ = layout_.has_label_column;
    return true;
  }

  Index read_cells(Index most) override {
    if (std::exchange(is_at_label_, false)) skip_label();
    Index taken = 0;
    for (Index last = 0; is_at_field_ && taken < most; find_next_field()) {
      if (!take_empty_field()) {
        last = layout_.is_packed ? cells_->take_symbols(*cursor_, most - taken, stops_)
                                 : cells_->take_fields(*cursor_, most - taken, stops_);
        taken += last;
      } else if (header_.counts_empty_fields) {
        cells_->add_empty();
        ++taken;
      } else if (const Spot gap = cursor_->spot(); has_more_cells() && last == 1) {
        cursor_->fail_expecting(header_.legend.description(), " ", gap);
      }
    }
    return taken;
  }

  bool has_more_cells() override {
    // Where a size or labels say that the row is whole, separators after it are not cells.
    const bool knows_width = header_.size || header_.preamble.named_columns > 0;
    if (is_at_field_ && (knows_width || !header_.counts_empty_fields)) {
      cursor_->skip_any(stops_);
      is_at_field_ = !is_line_end(cursor_->peek());
    }
    return is_at_field_;
  }

  bool may_wrap() override {
    return header_.size && layout_.spaces_part_cells() &&
           (header_.size_is_on_this_line || header_.size->columns > 1 || layout_.is_packed);
  }

  /// Spreadsheets may save empty rows after the last one that the size counts.
  void close() override { cursor_->skip_any(stops_ + '\n'); }

 private:
  bool take_empty_field() {
    const char first = cursor_->peek();
    if (is_line_end(first) || is_one_of(first, layout_.separators)) return true;
    if (!cursor_->bytes(2).starts_with("\"\"")) return false;
    cursor_->skip_plain(2);
    return true;
  }

  void find_next_field() {
    cursor_->skip_any(padding_);
    const char separator = cursor_->peek();
    is_at_field_ = !is_line_end(separator);
    if (is_one_of(separator, layout_.separators)) {
      cursor_->advance();
      cursor_->skip_any(spaces_);
      // A bar at the end of the line is the table's frame.
      is_at_field_ = separator != '|' || !is_line_end(cursor_->peek());
      cursor_->skip_any(padding_);
    } else if (is_at_field_ && !layout_.spaces_part_cells()) {
      cursor_->fail_expecting(layout_.separators == "\t"
                                  ? say({"a tab", "табуляция"})
                                  : say({"'{}'", "«{}»"}, layout_.separators));
    }
  }

  void skip_label() {
    const Spot spot = cursor_->spot();
    const std::string label = cursor_->take_word(stops_);
    if (next_label_ && parse_number<Count>(trimmed(label, "\"")) != (*next_label_)++) {
      cursor_->fail(
          say({"the first column began as labels 0, 1, 2, but here it stops counting",
               "первый столбец начинался как номера строк 0, 1, 2, но здесь счёт сбился"}),
          spot, header_.legend.doubt());
    }
    find_next_field();
  }

  Cursor* cursor_;
  CellReader* cells_;
  Header header_;
  TableLayout layout_;
  std::string spaces_;
  std::string padding_;  ///< Quotes too, where no cell is a word.
  std::string stops_;
  std::optional<Count> next_label_;
  bool is_at_field_ = false;
  bool is_at_label_ = false;
};

}  // namespace

std::unique_ptr<RowSyntax> table_syntax(Cursor& cursor, CellReader& cells, const Header& header) {
  return std::make_unique<TableSyntax>(cursor, cells, header);
}

}  // namespace gridlore::text
