#include <algorithm>
#include <set>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "base/unicode.hpp"
#include "games/battleship/chart_lines.hpp"
#include "gridlore/games/battleship_chart.hpp"

namespace gridlore::battleship {
namespace {

std::optional<Report> to_report(char32_t symbol) {
  switch (to_capital(symbol)) {
    case U'.':
    case U'~': return Report::unknown;  // A drawn board shows so what the rules rule out.
    case U'O':
    case U'О': return Report::miss;
    case U'X':
    case U'Х': return Report::hit;
    case U'#': return Report::sunk;
    default: return std::nullopt;
  }
}

std::u32string symbols_of(const ChartLine& line) {
  std::u32string symbols;
  for (const ChartWord& word : line) symbols += word.text;
  return symbols;
}

/// The line's numbers, if it has nothing else but the signs of `# 4 6` and `4x6`.
std::vector<Count> numbers_of(const ChartLine& line) {
  std::vector<Count> numbers;
  for (const ChartWord& word : line) {
    const std::string text = to_latin_lowercase(in_utf8(word.text));
    for (const std::string_view part : split_words(text, "x#")) {
      const auto number = parse_number<Count>(part);
      if (!number || (*number == 0 && part != text)) return {};
      numbers.push_back(*number);
    }
  }
  return numbers;
}

/// A title has words. A row with strange symbols has few letters that differ, or a row's length.
bool is_title(const ChartLine& line, const ChartLine& last_line) {
  constexpr std::size_t least_letters = 3;
  const std::u32string symbols = symbols_of(line);
  std::set<char32_t> letters;
  std::size_t cells = 0;
  for (const char32_t code : symbols) {
    if (to_report(code)) {
      ++cells;
    } else if (text::is_letter(text::symbol_for(code))) {
      letters.insert(to_capital(code));
    }
  }
  const bool is_like_row = symbols.size() == symbols_of(last_line).size() &&
                           symbols.find_first_of(U".#") != std::u32string::npos;
  return letters.size() >= least_letters && 2 * cells < symbols.size() && !is_like_row;
}

/// How many columns the line names, if it is A B C, А Б В, 0 1 2 or 1 2 3.
std::optional<std::size_t> count_labels(const ChartLine& line) {
  const std::vector<Count> numbers = numbers_of(line);
  const auto skips = [](Count before, Count after) { return after != before + 1; };
  if (numbers.size() > 2 && numbers[0] <= 1 &&
      std::ranges::adjacent_find(numbers, skips) == numbers.end()) {
    return numbers.size();
  }
  const std::u32string letters = in_capitals(in_utf8(symbols_of(line)));
  const bool are_in_order =
      std::ranges::adjacent_find(letters, std::greater_equal{}) == letters.end();
  const bool are_letters =
      are_in_order && (letters.starts_with(U"AB") || letters.starts_with(U"АБ"));
  return are_letters ? std::optional(letters.size()) : std::nullopt;
}

class ChartReader {
 public:
  explicit ChartReader(ByteSource& source)
      : input_(source), cursor_(input_), lines_(read_chart_lines(cursor_)) {}

  Chart read() && {
    take_preamble();
    drop_padding();
    if (lines_.empty()) cursor_.fail_expecting(expected_cell());
    drop_row_labels();
    unfold_one_line();

    std::vector<Report> reports;
    std::size_t width = labels_.value_or(0);
    for (const ChartLine& line : lines_) {
      const std::size_t length = append_row(line, reports);
      if (width == 0) width = length;
      if (length != width) {
        cursor_.fail(
            say({"this row's length is {}, expected {}", "длина этой строки {}, а ожидалась {}"},
                length, width),
            line.front().spot);
      }
    }
    Chart chart = untouched({static_cast<Index>(lines_.size()), static_cast<Index>(width)});
    for (Count offset = 0; offset < reports.size(); ++offset) {
      chart.set(chart.size().cell_at(offset), reports[offset]);
    }
    return chart;
  }

 private:
  static Message expected_cell() {
    return say({"'.' (unknown), 'o' (a miss), 'x' (a hit) or '#' (a sunk ship)",
                "«.» (неизвестно), «o» (мимо), «x» (ранен) или «#» (убит)"});
  }

  static bool is_number(const ChartWord& word) {
    return parse_number<Count>(in_utf8(word.text)).has_value();
  }

  /// Takes away the titles, the size and the labels of the columns.
  void take_preamble() {
    std::size_t taken = 0;  // Empty rows of a table go too, if something follows them that does.
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const std::vector<Count> numbers = numbers_of(lines_[at]);
      const bool is_size =
          !numbers.empty() && stated_.size() + numbers.size() <= 2 && std::ranges::min(numbers) > 0;
      if (is_size) {
        size_spot_ = lines_[at].front().spot;
        stated_.insert(stated_.end(), numbers.begin(), numbers.end());
      }
      const std::optional<std::size_t> labels = count_labels(lines_[at]);
      if (labels) labels_ = labels;
      if (is_size || labels || is_title(lines_[at], lines_.back())) {
        taken = at + 1;
      } else if (!symbols_of(lines_[at]).empty()) {
        break;
      }
    }
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(taken));
    if (stated_.empty() && lines_.size() == 1) take_size_before_cells(lines_.front());
    if (stated_.size() == 1) {
      cursor_.fail(say({"found one number, expected a size of two: rows and columns",
                        "здесь одно число, а в размере их два: строки и столбцы"}),
                   size_spot_);
    }
  }

  void take_size_before_cells(ChartLine& line) {
    if (line.size() < 3 || !is_number(line[0]) || !is_number(line[1])) return;
    stated_ = numbers_of({line[0], line[1]});
    size_spot_ = line[0].spot;
    line.erase(line.begin(), line.begin() + 2);
  }

  /// An empty field is an unknown cell only in a table that has no other way to write one.
  void drop_padding() {
    const bool is_packed =
        has_word([](const ChartWord& word) { return word.text.size() > 1 && !is_number(word); });
    if (!is_packed && !has_word([](const ChartWord& word) { return word.text == U"."; })) return;
    const auto is_empty = [](const ChartWord& word) { return word.text.empty(); };
    for (ChartLine& line : lines_) {
      while (!line.empty() && is_empty(line.back())) line.pop_back();
      const auto gap = std::find_if(std::ranges::find_if_not(line, is_empty), line.end(), is_empty);
      if (gap != line.end() && !is_packed) fail_expecting(expected_cell(), "", gap->spot);
      std::erase_if(line, is_empty);
    }
    std::erase_if(lines_, [](const ChartLine& line) { return line.empty(); });
  }

  [[nodiscard]] bool has_word(auto is_wanted) const {
    return std::ranges::any_of(
        lines_, [&](const ChartLine& line) { return std::ranges::any_of(line, is_wanted); });
  }

  /// If the first row begins with 0 or 1, each must begin with its number.
  void drop_row_labels() {
    const ChartLine& first = lines_.front();
    if (first.size() < 2 || (first[0].text != U"0" && first[0].text != U"1")) return;
    // In the first row alone, it is more likely a zero for a miss.
    if (lines_.size() > 1 && !is_number(lines_[1].front())) return;
    Count number = first[0].text == U"0" ? 0 : 1;
    for (ChartLine& line : lines_) {
      const std::string label = in_utf8(line.front().text);
      if (parse_number<Count>(label) != number || line.size() < 2) {
        fail_expecting(
            say({"row {}: its number, and its cells", "строка {}: её номер и клетки"}, number),
            label, line.front().spot);
      }
      line.erase(line.begin());
      ++number;
    }
  }

  /// Words of several cells on a single line are rows.
  void unfold_one_line() {
    const ChartLine words = lines_.front();
    const auto is_row = [](const ChartWord& word) { return word.text.size() > 1; };
    if (lines_.size() > 1 || !stated_.empty() || !std::ranges::all_of(words, is_row)) return;
    lines_.clear();
    for (const ChartWord& word : words) lines_.push_back({word});
  }

  std::size_t append_row(const ChartLine& line, std::vector<Report>& reports) {
    const std::size_t before = reports.size();
    for (const auto& [word, spot, symbol_spots] : line) {
      if (word.empty()) reports.push_back(Report::unknown);
      for (std::size_t at = 0; at < word.size(); ++at) {
        const std::optional<Report> report = to_report(word[at]);
        if (!report) fail_expecting(expected_cell(), in_utf8(word.substr(at, 1)), symbol_spots[at]);
        reports.push_back(*report);
      }
    }
    return reports.size() - before;
  }

  /// A chart of the size found, or of the stated size if all its cells were on one line.
  [[nodiscard]] Chart untouched(Size found) const {
    if (!stated_.empty()) {
      const Size stated{static_cast<Index>(std::min<Count>(stated_[0], max_rows)),
                        static_cast<Index>(std::min<Count>(stated_[1], max_rows))};
      if (stated != found && (found.rows > 1 || stated.area() != found.area())) {
        cursor_.fail(say({"the size says {}×{}, but the cells are {}×{}",
                          "указан размер {}×{}, а клеток {}×{}"},
                         stated_[0], stated_[1], found.rows, found.columns),
                     size_spot_);
      }
      found = stated;
    }
    try {
      return Chart(found);
    } catch (const Error& error) {
      cursor_.fail(error.cause(), lines_.front().front().spot, error.code());
    }
  }

  [[noreturn]] void fail_expecting(const Message& expected, const std::string& found,
                                   text::Spot spot) {
    cursor_.fail_expecting(expected, found.empty() ? " " : found, spot);
  }

  Input input_;
  text::Cursor cursor_;
  std::vector<ChartLine> lines_;
  std::vector<Count> stated_;  ///< The numbers of the size.
  text::Spot size_spot_;
  std::optional<std::size_t> labels_;  ///< How many columns are named.
};

}  // namespace

Chart read_chart(ByteSource& source) {
  return ChartReader(source).read();
}

}  // namespace gridlore::battleship
