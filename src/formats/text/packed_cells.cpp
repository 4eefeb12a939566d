#include "formats/text/packed_cells.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace gridlore::text {

void PackedCells::read(RowBuilder& row, Index limit, std::string_view stops) {
  if (!alphabet_) {
    alphabet_ = is_digit(cursor_->peek()) ? simd::Alphabet{'0', '1'} : simd::Alphabet{};
  }
  const simd::Alphabet alphabet = *alphabet_;
  if (row.length() == 0) read_clean_pieces(row, limit, alphabet);

  while (row.length() < limit) {
    const char symbol = cursor_->peek();
    if (symbol != alphabet.free && symbol != alphabet.filled) {
      if (is_line_end(symbol) || is_one_of(symbol, stops)) return;
      cursor_->fail_expecting(say({"'{}' or '{}'", "«{}» или «{}»"}, std::string{alphabet.free},
                                  std::string{alphabet.filled}));
    }
    row.push(symbol == alphabet.filled);
    cursor_->advance();
  }
}

/// The fast path: checks and packs the row a piece at a time, until a piece holds anything else.
void PackedCells::read_clean_pieces(RowBuilder& row, Index limit, simd::Alphabet alphabet) {
  while (row.length() < limit) {
    const Index count = std::min<Index>(limit - row.length(), Input::piece_size);
    const std::string_view piece = cursor_->bytes(to_size(count)).substr(0, to_size(count));
    if (piece.size() < to_size(count)) return;
    if (!simd::kernels().pack_text(piece, alphabet, row.room_for(count))) return;
    row.accept(count);
    cursor_->skip_plain(piece.size());
  }
}

}  // namespace gridlore::text
