#include "games/battleship/chart_lines.hpp"

#include <utility>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "gridlore/games/battleship_chart.hpp"

namespace gridlore::battleship {
namespace {

class LineSplitter {
 public:
  explicit LineSplitter(text::Cursor& cursor) : cursor_(&cursor) {}

  std::vector<ChartLine> split() && {
    constexpr Count most_symbols = Count{1} << 16U;
    for (Count taken = 0; cursor_->peek() != text::end_of_text; ++taken, cursor_->advance()) {
      if (taken == most_symbols) {
        cursor_->fail(say({"the text is too long for a game: the limit is {} cells",
                           "текст слишком длинный для игры: допустимо не больше {} клеток"},
                          most_chart_cells),
                      cursor_->spot(), ErrorCode::limit);
      }
      take(cursor_->peek());
    }
    end_line();
    return std::move(lines_);
  }

 private:
  void take(char symbol) {
    is_array_ = is_array_ || (lines_.empty() && line_.empty() && text::is_one_of(symbol, "[{"));
    if (is_array_ && text::is_one_of(symbol, "[{]},'\"\n")) {
      take_array_sign(symbol);
    } else if (symbol == '\n') {
      end_line();
    } else if (text::is_one_of(symbol, ",;\t") || (symbol == '|' && last_sign_ != '\n')) {
      end_field();
    } else if (text::is_one_of(symbol, " \"|")) {
      in_word_ = false;
    } else {
      add_to_word(symbol);
    }
    if (symbol != ' ') last_sign_ = symbol;
  }

  /// A string of several cells is a row, and an empty one is an empty field.
  void take_array_sign(char symbol) {
    in_word_ = false;
    if (text::is_one_of(symbol, "]}")) end_line();
    if (!text::is_one_of(symbol, "'\"")) return;
    in_string_ = !in_string_;
    const std::size_t cells = std::exchange(symbols_since_quote_, 0);
    if (in_string_) return;
    if (cells == 0) line_.push_back({{}, cursor_->spot()});
    if (cells > 1) end_line();
  }

  void add_to_word(char symbol) {
    if (!std::exchange(in_word_, true)) line_.push_back({{}, cursor_->spot()});
    ++symbols_since_quote_;
    line_.back().symbol_spots.push_back(cursor_->spot());
    const bool is_foreign = symbol == text::other_letter || symbol == text::other_sign;
    line_.back().text += is_foreign ? decode_first(cursor_->bytes(sizeof(char32_t))).code
                                    : static_cast<char32_t>(symbol);
  }

  void end_field() {
    if (line_.size() == field_start_) line_.push_back({{}, cursor_->spot()});
    field_start_ = line_.size();
    in_word_ = false;
  }

  void end_line() {
    if (line_.empty()) return;
    if (last_sign_ != '|') end_field();  // Bars also frame a table, and then part no fields.
    lines_.push_back(std::exchange(line_, {}));
    field_start_ = 0;
    in_word_ = false;
  }

  text::Cursor* cursor_;
  std::vector<ChartLine> lines_;
  ChartLine line_;
  std::size_t field_start_ = 0;  ///< How many of the line's words belong to earlier fields.
  bool in_word_ = false;
  char last_sign_ = '\n';  ///< The last symbol that was not a space.

  bool is_array_ = false;
  bool in_string_ = false;
  std::size_t symbols_since_quote_ = 0;
};

}  // namespace

std::vector<ChartLine> read_chart_lines(text::Cursor& cursor) {
  if (cursor.bytes(1).find('\0') != std::string_view::npos) {
    cursor.fail(say({"found binary data, expected a game as text",
                     "здесь двоичные данные, а игра записывается текстом"}),
                cursor.spot());
  }
  return LineSplitter(cursor).split();
}

}  // namespace gridlore::battleship
