#include "games/battleship/chart_lines.hpp"

#include <utility>

#include "formats/text/encoding.hpp"
#include "grid/format.hpp"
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
      const bool ends_string_of_cells = in_word_ && line_.back().text.size() > 1;
      if (ends_string_of_cells || text::is_one_of(symbol, "]}")) end_line();
      in_word_ = false;
    } else if (symbol == '\n') {
      end_line();
    } else if (text::is_one_of(symbol, ",;\t")) {
      end_field();
    } else if (text::is_one_of(symbol, " \"|")) {
      in_word_ = false;
    } else {
      add_to_word(symbol);
    }
  }

  void add_to_word(char symbol) {
    if (!std::exchange(in_word_, true)) line_.push_back({{}, cursor_->spot()});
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
    end_field();
    lines_.push_back(std::exchange(line_, {}));
    field_start_ = 0;
  }

  text::Cursor* cursor_;
  std::vector<ChartLine> lines_;
  ChartLine line_;
  std::size_t field_start_ = 0;  ///< How many of the line's words belong to earlier fields.
  bool in_word_ = false;
  bool is_array_ = false;
};

}  // namespace

std::vector<ChartLine> read_chart_lines(text::Cursor& cursor) {
  return LineSplitter(cursor).split();
}

}  // namespace gridlore::battleship
