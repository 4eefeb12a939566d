#include "formats/text/labels.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "base/unicode.hpp"
#include "formats/text/cells.hpp"

namespace gridlore::text {
namespace {

using FieldRows = std::span<const Fields>;
using FieldSpan = std::span<const std::string_view>;

FieldSpan after(FieldSpan fields, std::size_t count) {
  return fields.subspan(std::min(count, fields.size()));
}

Fields column_of(FieldRows rows, std::size_t index) {
  Fields column;
  for (const Fields& row : rows) column.push_back(row[index]);
  return column;
}

Fields first_column(FieldRows rows) {
  return column_of(rows, 0);
}

/// Anything but a number that a mask would not hold: among these a 2 stands out.
bool suits_mask(std::string_view field) {
  const std::string_view whole_part = field.substr(0, field.find_first_of(".,"));
  return !is_integer(whole_part) || whole_part == "0" || whole_part == "1" || whole_part == "255";
}

bool stands_out(FieldSpan fields) {
  return !std::ranges::all_of(fields, suits_mask);
}

bool has_telling_steps(FieldSpan fields) {
  return is_progression(fields, telling_length) && stands_out(fields);
}

bool is_mask(FieldRows rows, std::size_t label_columns) {
  return std::ranges::any_of(rows, [&](const Fields& row) { return row.size() > label_columns; }) &&
         std::ranges::none_of(
             rows, [&](const Fields& row) { return stands_out(after(row, label_columns)); });
}

bool is_among(std::string_view field, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, case_folded(field)) > 0;
}

/// A word that is no cell, and does not stand for a missing one.
bool is_name(std::string_view field) {
  return !field.empty() && !parse_cell(field) && field.front() != '#' && field.front() != '.' &&
         !is_among(field, {"nan", "na", "n/a", "<na>", "none", "null", "inf", "-inf", "-", "?"});
}

/// What programs and people write above the labels of rows.
bool is_corner(std::string_view field) {
  return field.empty() || field.starts_with("Unnamed: ") || is_among(field, {"id", "index", "row"});
}

std::size_t corner_width(FieldSpan fields) {
  return static_cast<std::size_t>(std::ranges::find_if_not(fields, is_corner) - fields.begin());
}

bool could_be_label(std::string_view field) {
  return is_number(field) || is_name(field);
}

bool are_distinct_labels(FieldSpan fields) {
  return !fields.empty() && std::ranges::all_of(fields, could_be_label) &&
         std::set(fields.begin(), fields.end()).size() == fields.size();
}

/// Whether the first fields of each row tell it from the others.
bool are_keys(FieldRows rows, std::size_t columns) {
  std::set<Fields> keys;
  for (const Fields& row : rows) {
    if (row.size() <= columns) return false;
    const FieldSpan key = std::span(row).first(columns);
    if (!std::ranges::all_of(key, could_be_label)) return false;
    if (!keys.emplace(key.begin(), key.end()).second) return false;
  }
  return !rows.empty();
}

/// 0 or 1, if at least `least` fields count up from it, with a decimal point or without.
std::optional<Count> count_start(FieldSpan fields, std::size_t least) {
  if (!is_progression(fields, least)) return std::nullopt;
  const double first = parse_value(fields.front()).value_or(0);
  const bool counts = parse_value(fields.back()) == first + static_cast<double>(fields.size() - 1);
  return counts && (first == 0 || first == 1) ? std::optional(static_cast<Count>(first))
                                              : std::nullopt;
}

/// The rows below a row of labels. pandas may first print the index's name on a line of its own.
FieldRows body_of(FieldRows rows) {
  const bool names_index = rows.size() > 2 && rows[1].size() == 1 && is_name(rows[1][0]);
  return rows.subspan(names_index ? 2 : 1);
}

/// The first row and the first column without their corner, each of distinct values.
struct Sides {
  FieldSpan across;
  FieldSpan down;

  [[nodiscard]] bool are_unlike_cells() const {
    return stands_out(across) || stands_out(down) || is_name(down[0]);
  }

  /// A corner that is a word, or is left out, could also be a slip in the first row.
  [[nodiscard]] bool rule_out_a_slip(FieldRows body) const {
    const bool is_regular = (is_progression(across, 2) || std::ranges::all_of(across, is_name)) &&
                            (is_progression(down, 2) || is_name(down[0]));
    return are_unlike_cells() && (is_regular || is_mask(body, 1));
  }

  /// Two cells may touch at an empty corner, in a table that leaves its free cells empty.
  [[nodiscard]] bool rule_out_touching_cells(FieldRows body, std::size_t label_columns) const {
    if (across.size() > 1 && down.size() > 1) return true;
    const bool has_cells = std::ranges::any_of(body, [&](const Fields& row) {
      return !std::ranges::all_of(after(row, label_columns), is_empty_field);
    });
    return has_cells && (across.size() + down.size() > 2 || are_unlike_cells());
  }
};

/// A first row and a first column of labels, round a corner that is empty, named or left out.
std::optional<Labels> labels_round_corner(FieldRows rows) {
  const Fields& top = rows.front();
  const FieldRows body = body_of(rows);
  if (body.empty()) return std::nullopt;
  const bool lacks_corner = body[0].size() == top.size() + 1;
  const bool has_name = !lacks_corner && !is_corner(top[0]) && is_name(top[0]);
  const std::size_t corner = has_name ? 1 : corner_width(top);
  if (corner == 0 && !lacks_corner) return std::nullopt;

  const Labels labels{.rows = rows.size() - body.size(),
                      .columns = std::max<std::size_t>(corner, 1)};
  const FieldSpan across = after(top, corner);
  const Fields down = first_column(body);
  if (!are_distinct_labels(across)) return std::nullopt;
  if (corner == 1 && !has_name && count_start(across, telling_length)) return labels;
  if (!are_keys(body, labels.columns)) return std::nullopt;
  if (corner > 1 && are_keys(body, 1) && !are_distinct_labels(column_of(body, 1))) {
    // One column tells the rows apart, so the next may be cells whose label is missing.
    return Labels{.columns = labels.columns, .are_doubtful = true};
  }
  const Sides sides{across, down};
  if (count_start(across, 1) == 0U && count_start(down, 1) == 0U) {
    // Round a word, 0 and 1 may as well be cells beside a slip.
    return has_name && !sides.are_unlike_cells() ? Labels{.rows = 1, .are_doubtful = true} : labels;
  }
  if (has_name && is_name(down[0])) {
    // Every row has a name, so only its numbers can set the first one apart.
    return has_telling_steps(across) ? std::optional(labels) : std::nullopt;
  }
  const bool are_labels = has_name || corner == 0
                              ? sides.rule_out_a_slip(body)
                              : sides.rule_out_touching_cells(body, labels.columns);
  return are_labels ? std::optional(labels) : std::nullopt;
}

/// How many columns of labels there are, where no row of them is left to find.
std::size_t count_label_columns(FieldRows rows, const Heading& heading) {
  const std::size_t width = rows.front().size();
  if (width < 2) return 0;
  const Fields down = first_column(rows);
  const std::size_t corner = corner_width(heading.names);
  const FieldSpan names = after(heading.names, corner);
  const bool names_every_column =
      heading.names.size() == width && std::ranges::none_of(names, is_empty_field);
  if (corner > 0 && corner < width && (names_every_column || count_start(down, 1))) {
    return names_every_column ? corner : 1;
  }
  if (!are_distinct_labels(down)) return 0;
  if (std::ranges::all_of(down, is_name)) return rows.size() > 1 ? 1 : 0;
  if (count_start(down, 1) && consists_of(rows[0][1], ".#")) return 1;
  // pandas and R may leave the corner out, and then there is a name for each column but the first.
  const bool lacks_corner = heading.names.size() + 1 == width;
  if (lacks_corner && heading.is_indented && is_progression(down, 2) &&
      (count_start(down, 2) == 0U || stands_out(down))) {
    return 1;
  }
  if (lacks_corner && width > 2 && count_start(down, telling_length)) return 1;
  const bool heads_table = names_every_column || lacks_corner;
  const bool is_regular = heads_table ? is_progression(down, telling_length)
                                      : !heading.names.empty() && count_start(down, 2);
  return is_regular && stands_out(down) && is_mask(rows, 1) ? 1 : 0;
}

/// With no corner and no heading, only how the first row or column runs can give labels away.
Labels labels_by_their_steps(FieldRows rows) {
  const bool has_row = has_telling_steps(rows.front());
  const FieldRows body = rows.subspan(has_row ? 1 : 0);
  const Fields down = first_column(body);
  const bool has_column = has_telling_steps(down) && body.front().size() > 1;
  if (!has_row && !has_column) return {};
  const bool from_zero =
      (has_row && count_start(rows.front(), 1) == 0U) || (has_column && count_start(down, 1) == 0U);
  const bool is_plain = is_mask(body, has_column ? 1 : 0);
  if (!from_zero && !is_plain) return {};
  const std::optional<Count> count_from = has_column ? count_start(down, 1) : std::nullopt;
  return {has_row ? 1U : 0U, has_column ? 1U : 0U, count_from,
          !from_zero || !is_plain || (has_column && !count_from)};
}

/// An empty corner above a first column that counts from 0, where the labels to its right repeat.
bool may_have_levels(FieldRows rows) {
  const auto is_level = [](const Fields& row) {
    return row.front().empty() && std::ranges::all_of(after(row, 1), could_be_label);
  };
  const auto body = std::ranges::find_if_not(rows, is_level);
  return body != rows.begin() && count_start(first_column({body, rows.end()}), 2) == 0U;
}

/// Whether a first row or column is too unlike `next`, the one beside it, to pass for cells.
bool is_set_apart(FieldSpan first, FieldSpan next, bool rest_is_mask) {
  constexpr std::size_t too_long_for_chance = 5;
  if (is_progression(first, too_long_for_chance) && !is_progression(next, 2)) return true;
  const auto odd_ones = std::ranges::count_if(first, std::not_fn(suits_mask));
  return rest_is_mask && are_distinct_labels(first) &&
         std::cmp_greater_equal(odd_ones, telling_length);
}

/// What no rule took for labels, and yet looks like them: shuffled, or with one missing or
/// repeated.
Labels doubtful_labels(FieldRows rows) {
  const FieldRows body = rows.subspan(1);
  if (body.empty()) return {};
  const Fields& top = rows.front();
  const std::size_t corner = top.front().empty() ? 1 : 0;
  if (is_set_apart(after(top, corner), after(body.front(), corner), is_mask(body, corner))) {
    return {.rows = 1, .are_doubtful = true};
  }
  const FieldRows side = rows.subspan(corner);
  if (std::ranges::any_of(side, [](const Fields& row) { return row.size() < 2; })) return {};
  if (is_set_apart(first_column(side), column_of(side, 1), is_mask(side, 1))) {
    return {.columns = 1, .are_doubtful = true};
  }
  const bool has_steps_from_corner =
      corner == 1 && (has_telling_steps(after(top, 1)) || has_telling_steps(first_column(body)));
  return has_steps_from_corner ? Labels{.rows = 1, .are_doubtful = true} : Labels{};
}

}  // namespace

Labels find_labels(std::span<const Fields> rows, const Heading& heading) {
  if (rows.empty()) return {};
  if (const std::optional<Labels> labels = labels_round_corner(rows)) return *labels;
  if (const std::size_t columns = count_label_columns(rows, heading); columns > 0) {
    // Where only the count gave them away, it must go on.
    const bool is_counted = heading.names.empty();
    return {.columns = columns,
            .count_from = is_counted ? count_start(first_column(rows), 2) : std::nullopt};
  }
  if (may_have_levels(rows)) return {.rows = 1, .are_doubtful = true};
  const Labels labels = labels_by_their_steps(rows);
  return labels.exist() ? labels : doubtful_labels(rows);
}

}  // namespace gridlore::text
