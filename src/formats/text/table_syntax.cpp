#include <utility>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/row_syntax.hpp"
#include "formats/text/table_layout.hpp"

namespace gridlore::text {
namespace {

class TableSyntax final : public RowSyntax {
 public:
  TableSyntax(Cursor& cursor, const Header& header)
      : cursor_(&cursor),
        header_(header),
        layout_(find_table_layout(cursor, header)),
        padding_(layout_.separator == '\t' ? " " : " \t"),
        stops_(std::string(" \t") + layout_.separator),
        next_label_(layout_.first_label) {
    if (layout_.has_label_row && skip_blank_lines()) cursor.skip_line();
  }

  bool find_row() override {
    if (!skip_blank_lines()) return false;
    is_at_field_ = true;
    is_at_label_ = layout_.has_label_column;
    return true;
  }

  void read_cells(RowBuilder& row, Index limit) override {
    if (std::exchange(is_at_label_, false)) skip_label();
    while (is_at_field_ && row.length() < limit) {
      read_clean_cells(row, limit - 1);
      row.push(take_field());
      find_next_field();
    }
  }

  bool has_more_cells() override {
    // Where the size says that the row is whole, separators after it are not cells.
    if (is_at_field_ && header_.size) {
      cursor_->skip_any(stops_);
      is_at_field_ = !is_line_end(cursor_->peek());
    }
    return is_at_field_;
  }

  bool may_wrap() override {
    return header_.size && layout_.separator == ' ' &&
           (header_.size_is_on_this_line || header_.size->columns > 1);
  }

  /// Spreadsheets may save empty rows after the last one that the size counts.
  void close() override { cursor_->skip_any(stops_ + '\n'); }

 private:
  bool skip_blank_lines() {
    cursor_->skip_any(padding_);
    while (cursor_->take('\n')) cursor_->skip_any(padding_);
    return cursor_->peek() != end_of_text;
  }

  /// The fast path: a cell of one character, and one separator before the next cell.
  void read_clean_cells(RowBuilder& row, Index limit) {
    const std::string_view bytes = cursor_->bytes(1);
    std::size_t at = 0;
    for (; at + 2 < bytes.size() && row.length() < limit; at += 2) {
      const auto is_cell = [](char byte) { return byte == '0' || byte == '1'; };
      if (!is_cell(bytes[at]) || bytes[at + 1] != layout_.separator || !is_cell(bytes[at + 2])) {
        break;
      }
      row.push(bytes[at] == '1');
    }
    cursor_->skip_plain(at);
  }

  bool take_field() {
    const char first = cursor_->peek();
    if (first == layout_.separator || is_line_end(first)) return false;
    if (!cursor_->bytes(2).starts_with("\"\"")) return take_cell(*cursor_, stops_);
    cursor_->skip_plain(2);
    return false;
  }

  void find_next_field() {
    cursor_->skip_any(padding_);
    is_at_field_ = !is_line_end(cursor_->peek());
    if (!is_at_field_ || layout_.separator == ' ') return;
    if (!cursor_->take(layout_.separator)) {
      cursor_->fail_expecting(layout_.separator == '\t'
                                  ? say({"a tab", "табуляция"})
                                  : say({"'{}'", "«{}»"}, std::string{layout_.separator}));
    }
    cursor_->skip_any(padding_);
  }

  void skip_label() {
    const Spot spot = cursor_->spot();
    const std::string label = cursor_->take_word(stops_);
    if (next_label_ && parse_number<Count>(trimmed(label, "\"")) != (*next_label_)++) {
      cursor_->fail(
          say({"the first column began as labels 0, 1, 2, but here it stops counting",
               "первый столбец начинался как номера строк 0, 1, 2, но здесь счёт сбился"}),
          spot, ErrorCode::doubtful_header);
    }
    find_next_field();
  }

  Cursor* cursor_;
  Header header_;
  TableLayout layout_;
  std::string_view padding_;
  std::string stops_;
  std::optional<Count> next_label_;
  bool is_at_field_ = false;
  bool is_at_label_ = false;
};

}  // namespace

std::unique_ptr<RowSyntax> table_syntax(Cursor& cursor, const Header& header) {
  return std::make_unique<TableSyntax>(cursor, header);
}

}  // namespace gridlore::text
