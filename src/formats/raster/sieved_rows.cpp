#include "formats/raster/sieved_rows.hpp"

#include <algorithm>
#include <utility>

#include "formats/header.hpp"

namespace gridlore {

SievedRows::SievedRows(std::unique_ptr<Raster> raster, Sieve sieve, MemoryLimit memory)
    : raster_(std::move(raster)), sieve_(std::move(sieve)) {
  if (raster_->layout().scattered_rows) hold_all(memory);
  has_row_ = read_row();
}

Row SievedRows::next() {
  if (!std::exchange(first_row_waits_, false) && has_row_) has_row_ = read_row();
  return has_row_ ? row_.row() : Row{};
}

bool SievedRows::take_piece() {
  const Piece piece = raster_->next();
  if (piece.cells == 0) return false;
  sieve_.pack(piece, row_.room_for(piece.cells));
  row_.accept(piece.cells);
  if (!has_several_values_) look_for_a_second_value(piece);
  return true;
}

void SievedRows::look_for_a_second_value(Piece piece) {
  const RasterLayout& layout = raster_->layout();
  std::span<const std::uint8_t> bytes = piece.bytes;
  const std::size_t step = layout.cell_bytes();
  if (first_cell_.empty()) {
    first_cell_.assign(bytes.data(), bytes.data() + step);
    if (layout.is_packed) first_cell_[0] = bytes[0] >= 0x80 ? UINT8_MAX : 0;
  }
  if (layout.is_packed && piece.cells % 8 != 0) {
    has_several_values_ = (bytes.back() ^ first_cell_[0]) >> (8 - piece.cells % 8) != 0;
    bytes = bytes.first(bytes.size() - 1);
    if (has_several_values_ || bytes.empty()) return;
  }
  has_several_values_ = !std::equal(first_cell_.begin(), first_cell_.end(), bytes.data()) ||
                        !std::equal(bytes.data() + step, bytes.data() + bytes.size(), bytes.data());
}

bool SievedRows::read_row() {
  row_.clear();
  if (const auto rows = raster_->layout().scattered_rows) {
    if (rows_read_ == *rows) return false;
    gather_row();
    return true;
  }
  while (row_.length() < columns()) {
    if (!take_piece()) return false;
  }
  return true;
}

void SievedRows::hold_all(MemoryLimit memory) {
  const Count area = Size{*raster_->layout().scattered_rows, columns()}.area();
  memory.require(area / 8);
  static_cast<void>(addressable(area));
  for (; take_piece(); row_.clear()) {
    for (Index at = 0; at < row_.length(); ++at) held_.push_back(is_filled(row_.row(), at));
  }
}

void SievedRows::gather_row() {
  const std::span<Word> words(row_.room_for(columns()), words_for(columns()));
  std::ranges::fill(words, 0);
  raster_->for_each_arrival(rows_read_++, [&](Index column, std::size_t arrival) {
    words[word_of(column)] |= held_[arrival] ? bit_of(column) : 0;
  });
  row_.accept(columns());
}

}  // namespace gridlore
