#include "base/format.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/packed_cells.hpp"
#include "formats/text/row_syntax.hpp"

namespace gridlore::text {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

/// Reads `[[1, 0], [0, 1]]`, `["#.", ".#"]`, a flat `{1, 0, 0, 1}`, or rows printed one by one.
/// Commas may be left out, as NumPy leaves them.
class ArraySyntax final : public RowSyntax {
 public:
  ArraySyntax(Cursor& cursor, const Header& header)
      : cursor_(&cursor), header_(header), strings_(cursor) {}

  bool find_row() override {
    for (bool just_opened = false;;) {
      skip_to_item();
      const char symbol = cursor_->peek();
      if (is_one_of(symbol, openers) && depth_ < 2 && (depth_ > 0 || !is_nested_)) {
        ++depth_;
        just_opened = true;
      } else if (depth_ == 0) {
        return false;
      } else if (is_one_of(symbol, closers) && !just_opened) {
        --depth_;
      } else {
        begin_row(just_opened);
        return true;
      }
      cursor_->advance();
    }
  }

  void read_cells(RowBuilder& row, Index limit) override {
    if (quote_) {
      strings_.read(row, limit, {&*quote_, 1});
      return;
    }
    const Spot start = cursor_->spot();
    while (row.length() < limit && has_more_cells()) {
      const bool may_hide_rows =
          header_.preamble.array_is_named || cursor_->spot().line != start.line;
      if (!is_nested_ && !header_.size && may_hide_rows) {
        cursor_->fail(
            say({"cannot tell the rows of this flat array; expected brackets round each row",
                 "в плоском массиве не различить строки; нужны скобки вокруг каждой строки"}),
            start);
      }
      row.push(take_cell(*cursor_, " \t,]})/"));
      skip_to_item();
    }
  }

  bool has_more_cells() override {
    if (!quote_) return !is_one_of(cursor_->peek(), closers) && cursor_->peek() != end_of_text;
    if (is_line_end(cursor_->peek())) {
      cursor_->fail_expecting(say({"a closing quote", "закрывающая кавычка"}));
    }
    return !cursor_->take(*quote_);
  }

  bool may_wrap() override { return !is_nested_; }

  void close() override {
    cursor_->skip_any(" \t\n,;)}");
    if (cursor_->bytes(5).starts_with("dtype")) cursor_->skip_line();
    skip_spaces_and_comments();
  }

 private:
  void begin_row(bool just_opened) {
    const std::string_view ahead = cursor_->bytes(3);
    const bool is_string = depth_ == 1 && ahead.size() > 2 && is_one_of(ahead[0], "\"'") &&
                           (ahead[2] != ahead[0] || is_nested_);
    if (!is_string && (!just_opened || is_one_of(cursor_->peek(), closers))) {
      cursor_->fail_expecting(cursor_->peek() == end_of_text
                                  ? say({"a closing bracket", "закрывающая скобка"})
                                  : say({"a row of cells", "строка клеток"}));
    }
    quote_ = is_string ? std::optional(ahead[0]) : std::nullopt;
    is_nested_ = is_nested_ || is_string || depth_ == 2;
    if (is_string) cursor_->advance();
  }

  void skip_to_item() {
    skip_spaces_and_comments();
    if (cursor_->take(',')) skip_spaces_and_comments();
  }

  void skip_spaces_and_comments() {
    for (cursor_->skip_any(" \t\n"); is_at_comment(); cursor_->skip_any(" \t\n")) {
      if (cursor_->bytes(2).starts_with("/*")) {
        while (!cursor_->bytes(2).starts_with("*/") && cursor_->peek() != end_of_text) {
          cursor_->advance();
        }
        cursor_->skip_any("*/");
      } else {
        cursor_->skip_line();
      }
    }
  }

  /// Within a row `#` is a cell, so Python's comments are known only between rows.
  bool is_at_comment() {
    const std::string_view ahead = cursor_->bytes(2);
    return ahead.starts_with("//") || ahead.starts_with("/*") ||
           (is_nested_ && depth_ < 2 && ahead.starts_with('#'));
  }

  Cursor* cursor_;
  Header header_;
  PackedCells strings_;
  int depth_ = 0;
  bool is_nested_ = false;
  std::optional<char> quote_;  ///< Set while the row is a string.
};

}  // namespace

std::unique_ptr<RowSyntax> array_syntax(Cursor& cursor, const Header& header) {
  return std::make_unique<ArraySyntax>(cursor, header);
}

}  // namespace gridlore::text
