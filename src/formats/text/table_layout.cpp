#include "formats/text/table_layout.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/labels.hpp"

namespace gridlore::text {
namespace {

template <class Range>
std::size_t count_leading_empty(const Range& fields) {
  return static_cast<std::size_t>(std::ranges::find_if_not(fields, is_empty_field) -
                                  fields.begin());
}

std::size_t count_trailing_empty(const Fields& fields) {
  return count_leading_empty(Fields(fields.rbegin(), fields.rend()));
}

/// The rows of a preview that hold something, without the columns at either side that do not.
class Sheet {
 public:
  Sheet(const Preview& ahead, const Preamble& preamble, char separator) {
    for (const Preview::Line& line : ahead.lines) add(line, separator);
    if (rows_.empty()) return;
    if (preamble.heading) add_heading(*preamble.heading, separator, preamble.heading_indent);
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      Fields& row = rows_[at];
      if (!lines_[at]->is_cut) row.resize(row.size() - margins_.right);
      row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(margins_.left));
    }
  }

  [[nodiscard]] std::span<const Fields> rows() const { return rows_; }
  [[nodiscard]] const Heading& heading() const { return heading_; }
  [[nodiscard]] Margins margins() const { return margins_; }
  [[nodiscard]] bool has_named_columns() const { return has_named_columns_; }
  [[nodiscard]] std::uint64_t line_of(std::size_t row) const { return lines_[row]->number; }

  /// Whether free cells are written out, and none is left empty.
  [[nodiscard]] bool is_written_in_full() const {
    const auto has = [&](auto is_such) {
      return std::ranges::any_of(
          rows_, [&](const Fields& row) { return std::ranges::any_of(row, is_such); });
    };
    return has([](std::string_view field) { return parse_cell(field) == false; }) &&
           !has(is_empty_field);
  }

  /// Whether a row of labels is too short for the row below it.
  [[nodiscard]] bool lacks_labels_for_cells(const Labels& labels) const {
    return labels.rows > 0 && !lines_.front()->is_cut &&
           rows_[labels.rows].size() > labels.columns + rows_.front().size();
  }

 private:
  /// Such a line is an exercise's numbers, or an error to come. It tells nothing of the layout.
  [[nodiscard]] bool breaks_pattern(const Preview::Line& line, const Fields& fields) const {
    // Labels may have a field less than the rows, and the name of an index may stand below them.
    const bool has_pattern = rows_.size() > 1 && (rows_.size() > 2 || rows_.back().size() > 1);
    return has_pattern && !line.is_cut && !lines_.back()->is_cut &&
           fields.size() != rows_.back().size();
  }

  void add(const Preview::Line& line, char separator) {
    Fields fields = fields_of(line, separator);
    Margins own{count_leading_empty(fields), count_trailing_empty(fields)};
    if (own.left == fields.size() || breaks_pattern(line, fields)) return;
    if (line.is_cut) {
      own.right = separator == ' ' || separator == '|' ? 0 : line.closing_separators;
    }
    margins_ = rows_.empty() ? own
                             : Margins{std::min(margins_.left, own.left),
                                       std::min(margins_.right, own.right)};
    rows_.push_back(std::move(fields));
    lines_.push_back(&line);
  }

  /// A column that has a name is no margin, however empty.
  void add_heading(const Preview::Line& line, char separator, std::size_t indent) {
    Fields names = fields_of(line, separator);
    const std::size_t width = rows_.front().size();
    const std::size_t unnamed_on_right =
        line.is_cut ? line.closing_separators : count_trailing_empty(names);
    if (line.is_cut || lines_.front()->is_cut) {
      // Only the beginnings are known, and they may hold different numbers of fields.
      names.resize(width, names.empty() ? "" : names.back());
    } else {
      names.resize(names.size() - unnamed_on_right);
    }
    const std::size_t unnamed = count_leading_empty(names);
    has_named_columns_ = names.size() > unnamed + 1 && names.size() <= width;
    if (has_named_columns_) {
      margins_.left = std::min(margins_.left, unnamed);
      const bool sees_widths = !line.is_cut && !lines_.front()->is_cut;
      margins_.right =
          std::min(margins_.right, sees_widths ? width - names.size() : unnamed_on_right);
    }
    names.erase(names.begin(),
                names.begin() + static_cast<std::ptrdiff_t>(std::min(margins_.left, unnamed)));
    heading_ = {std::move(names), indent > 0};
  }

  std::vector<Fields> rows_;
  std::vector<const Preview::Line*> lines_;
  Heading heading_;
  Margins margins_;
  bool has_named_columns_ = false;
};

/// Without numbers for cells, any separator will do, and a number before a row is its label.
TableLayout layout_of_symbols(const Preview& content, const Preamble& preamble) {
  TableLayout layout{.separators = ",;|\t ", .is_packed = true};
  const Fields first = split_words(content.line(0), around_cells);
  const Fields second = split_words(content.line(1), around_cells);
  // In the first row alone, it is more likely a zero for a miss.
  if (first.empty() || !is_number(first[0]) || !(second.empty() || is_number(second[0]))) {
    return layout;
  }
  const bool is_labelled = preamble.named_columns > 0 && (second.empty() || first[0] != second[0]);
  if (!is_labelled) layout.first_label = sequence_start(std::span(first).first(1), 1);
  layout.label_columns = is_labelled || layout.first_label ? 1 : 0;
  return layout;
}

/// One letter above each cell is a row of a drawing, unless the letters could name the columns.
bool is_row_of_letters(const Fields& heading, const Fields& row) {
  const auto is_one_character = [](std::string_view field) { return character_count(field) == 1; };
  if (heading.size() != row.size() || !std::ranges::all_of(heading, is_one_character)) return false;
  Fields sorted = heading;
  std::ranges::sort(sorted);
  return std::ranges::adjacent_find(sorted) != sorted.end() ||
         (sorted != heading && consists_of(row.front(), ".#"));
}

/// Empty fields round a table are margins only where labels, or free cells that are written out,
/// show that they are no cells.
std::optional<Margins> find_margins(Cursor& cursor, const Preamble& preamble, char separator,
                                    const Sheet& sheet, const Labels& labels) {
  Margins margins = sheet.margins();
  if (labels.exist()) {
    if (labels.rows == 0 && !sheet.has_named_columns()) margins.right = 0;
    return margins;
  }
  if (!sheet.is_written_in_full()) return std::nullopt;
  // The ragged edge of an area with no data may begin like a margin, so look further.
  constexpr std::size_t lines_for_margins = 64;
  if (margins.left + margins.right > 0 &&
      !Sheet(cursor.preview(lines_for_margins), preamble, separator).is_written_in_full()) {
    return std::nullopt;
  }
  margins.below = true;
  return margins;
}

}  // namespace

TableLayout find_table_layout(Cursor& cursor, const Header& header) {
  constexpr std::size_t lines_to_see = 6;
  const Preview ahead = cursor.preview(lines_to_see);
  if (!header.legend.has_numbers) return layout_of_symbols(ahead.content(), header.preamble);
  const char separator = find_separator(ahead);
  TableLayout layout{.separators = {separator}};
  const Sheet sheet(ahead, header.preamble, separator);
  if (header.size || sheet.rows().empty()) return layout;

  const Labels labels =
      header.may_have_labels ? find_labels(sheet.rows(), sheet.heading()) : Labels{};
  if (labels.are_doubtful || sheet.lacks_labels_for_cells(labels)) {
    cursor.fail(
        say({"cannot tell whether the first {} holds labels or cells; expected a table "
             "without labels",
             "неясно, подписи или клетки стоят в {}; нужна таблица без подписей"},
            labels.rows > 0 ? say({"row", "первой строке"}) : say({"column", "первом столбце"})),
        {sheet.line_of(0), 1}, ErrorCode::doubtful_header);
  }
  const auto& title = header.preamble.heading;
  if (title && title->number + 1 == sheet.line_of(0) && !labels.exist() &&
      is_row_of_letters(sheet.heading().names, sheet.rows().front())) {
    fail_for_wide_title(cursor, header.preamble);
  }
  if (!header.may_have_labels) return layout;
  layout.margins = find_margins(cursor, header.preamble, separator, sheet, labels);
  if (!layout.margins) return layout;

  const Fields& first_row = sheet.rows()[labels.rows];
  layout.first_line = labels.rows > 0 ? sheet.line_of(labels.rows - 1) + 1 : sheet.line_of(0);
  layout.label_columns = labels.columns;
  layout.first_label = labels.count_from;
  layout.has_numbered_rows = labels.columns == 1 && is_number(first_row[0]);
  layout.is_packed = labels.columns == 1 && first_row.size() > 1 && first_row[1].size() > 1 &&
                     consists_of(first_row[1], ".#");
  return layout;
}

}  // namespace gridlore::text
