#include "formats/text/table_layout.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/text/cells.hpp"

namespace gridlore::text {
namespace {

using Fields = std::vector<std::string_view>;

Fields fields_of(const Preview::Line& line, char separator) {
  std::string_view text = separator == '|' ? trimmed(line.symbols) : line.symbols;
  if (separator == '|' && text.starts_with('|')) text.remove_prefix(1);
  if (separator == '|' && text.ends_with('|')) text.remove_suffix(1);
  Fields fields = separator == ' ' ? split_words(text) : split(text, {&separator, 1});
  if (line.is_cut && fields.size() > 1) fields.pop_back();
  for (std::string_view& field : fields) field = trimmed(field, " \t\"");
  return fields;
}

bool is_cell_or_empty(std::string_view field) {
  return field.empty() || parse_cell(field);
}

/// The first separator that makes sense of the first row. Semicolons come before commas, which
/// are then decimal.
char find_separator(const Preview& ahead) {
  const Preview content = ahead.content();
  if (ahead.lines.empty()) return ' ';
  const Preview::Line& line = (content.lines.empty() ? ahead : content).lines.front();
  const auto is_used = [&](char separator) { return is_one_of(separator, line.symbols); };
  if (is_used('|')) return '|';
  for (const char separator : {';', '\t', ',', ' '}) {
    const bool is_padding =
        separator == '\t' && is_used(',') && !is_one_of('\t', trimmed(line.symbols));
    if (!is_padding && is_used(separator) &&
        std::ranges::all_of(fields_of(line, separator), is_cell_or_empty)) {
      return separator;
    }
  }
  // The row is damaged, and the error will be clearest with the likeliest separator.
  for (const char separator : {';', ',', '\t'}) {
    if (is_used(separator)) return separator;
  }
  return ' ';
}

Fields first_column(std::span<const Fields> rows) {
  Fields column;
  for (const Fields& row : rows) column.push_back(row.empty() ? "" : row.front());
  return column;
}

/// Whether there are cells, and none has a value that a mask would not: then a 2 stands out.
bool is_mask(std::span<const Fields> rows, std::size_t labels_in_row) {
  bool has_cells = false;
  for (const Fields& row : rows) {
    for (const std::string_view field :
         std::span(row).subspan(std::min(labels_in_row, row.size()))) {
      has_cells = true;
      const std::string_view whole_part = field.substr(0, field.find_first_of(".,"));
      if (is_integer(whole_part) && whole_part != "0" && whole_part != "1" && whole_part != "255") {
        return false;
      }
    }
  }
  return has_cells;
}

/// An empty corner, with a sequence to its right and below it, is labels beyond doubt.
bool has_labels_round_corner(std::span<const Fields> rows) {
  if (rows.size() < 2 || rows[0].size() < 2 || !rows[0].front().empty()) return false;
  const auto across = std::span(rows[0]).subspan(1);
  return sequence_start(across, telling_length) ||
         (sequence_start(across, 1) == 0U &&
          sequence_start(first_column(rows.subspan(1)), 1) == 0U);
}

/// A count down the first column is labels beyond doubt under a heading, or beside `.` and `#`.
bool has_plain_row_labels(std::span<const Fields> rows, const Preamble& preamble) {
  const Fields column = first_column(rows);
  if (rows[0].size() < 2 || !sequence_start(column, 1)) return false;
  const bool reaches_two = std::ranges::find(column, "2") != column.end();
  return preamble.title_has_corner || consists_of(rows[0][1], ".#") ||
         (preamble.has_title && reaches_two && is_mask(rows, 1));
}

/// Without numbers for cells, any separator will do, and a number before a row is its label.
TableLayout layout_of_symbols(const Preview& content) {
  const Fields first = split_words(content.line(0), around_cells);
  const Fields second = split_words(content.line(1), around_cells);
  // In the first row alone, it is more likely a zero for a miss.
  const bool has_labels = !first.empty() && (second.empty() || is_integer(second.front()));
  const auto label = has_labels ? sequence_start(std::span(first).first(1), 1) : std::nullopt;
  return {",;|\t ", false, label.has_value(), label, true};
}

}  // namespace

TableLayout find_table_layout(Cursor& cursor, const Header& header) {
  constexpr std::size_t lines_to_see = 6;
  const Preview ahead = cursor.preview(lines_to_see);
  if (!header.legend.has_numbers) return layout_of_symbols(ahead.content());
  const char separator = find_separator(ahead);
  TableLayout layout{.separators = {separator}};
  if (!header.may_have_labels || ahead.lines.empty()) return layout;

  std::vector<Fields> rows;
  rows.reserve(ahead.lines.size());
  for (const Preview::Line& line : ahead.lines) rows.push_back(fields_of(line, separator));
  if (has_labels_round_corner(rows)) {
    layout.has_label_row = layout.has_label_column = true;
    return layout;
  }
  if (has_plain_row_labels(rows, header.preamble)) {
    layout.has_label_column = true;
    layout.is_packed = rows[0][1].size() > 1 && consists_of(rows[0][1], ".#");
    return layout;
  }

  const std::optional<Count> across = sequence_start(rows.front(), telling_length);
  const auto body = std::span(rows).subspan(across ? 1 : 0);
  const bool body_is_wider = across && !body.empty() && body[0].size() == rows[0].size() + 1;
  const std::optional<Count> down =
      sequence_start(first_column(body), body_is_wider ? 1 : telling_length);
  const bool from_zero = across == 0U || down == 0U;
  const bool stands_out = is_mask(body, down ? 1 : 0);
  if (from_zero && stands_out) {
    return {layout.separators, across.has_value(), down.has_value(), down};
  }
  if (from_zero || ((across || down) && stands_out)) {
    cursor.fail(say({"cannot tell whether the first {} holds labels or cells; expected a table "
                     "without labels",
                     "неясно, подписи или клетки стоят в {}; нужна таблица без подписей"},
                    across ? say({"row", "первой строке"}) : say({"column", "первом столбце"})),
                {ahead.lines.front().number, 1}, ErrorCode::doubtful_header);
  }
  return layout;
}

}  // namespace gridlore::text
