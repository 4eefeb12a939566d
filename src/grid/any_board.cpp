#include "gridlore/grid/any_board.hpp"

#include <utility>

#include "base/format.hpp"
#include "grid/checks.hpp"
#include "gridlore/grid/bit_grid.hpp"

namespace gridlore {
namespace {

constexpr std::size_t words_between_reports = std::size_t{1} << 15U;

Size size_of(const BitGrid* grid) {
  return grid->size();
}

Size size_of(const ArrayView& view) {
  return view.size();
}

Size size_of(const RowSource* source) {
  return {0, source->columns()};
}

[[noreturn]] void refuse_used_source() {
  throw Error(ErrorCode::bad_argument,
              say({"these rows were read already: pass the board itself, or a new source",
                   "эти строки уже прочитаны: передайте само поле или новый источник"}));
}

}  // namespace

BoardRows::BoardRows(const AnyBoard& board, Monitor monitor)
    : board_(board),
      monitor_(std::move(monitor)),
      size_(std::visit([](const auto& form) { return size_of(form); }, board.form_)) {
  require_board_size(size_);
}

Row BoardRows::next() {
  if (calls_to_next_report_-- == 0) {
    calls_to_next_report_ = words_between_reports / words_for(size_.columns);
    monitor_.report(
        {Work::sweeping, static_cast<Count>(rows_read_), static_cast<Count>(size_.rows)});
  }
  const Row row = std::visit([this](const auto& form) { return this->fetch(form); }, board_.form_);
  if (row.empty()) return row;
  require_row(row, size_.columns);
  rows_read_ = one_more_row(rows_read_);
  return row;
}

Row BoardRows::fetch(const BitGrid* grid) const {
  return rows_read_ < size_.rows ? grid->row(rows_read_) : Row{};
}

Row BoardRows::fetch(const ArrayView& view) {
  if (rows_read_ == size_.rows) return {};
  packed_.resize(words_for(size_.columns));
  view.pack_row(rows_read_, packed_);
  return packed_;
}

Row BoardRows::fetch(RowSource* source) const {
  const Row row = source->next();
  if (rows_read_ > 0) return row;
  // Only an empty pass is refused, since a caller's own source may have been rewound.
  if (row.empty() && source->has_given_rows_) refuse_used_source();
  source->has_given_rows_ = !row.empty();
  return row;
}

}  // namespace gridlore
