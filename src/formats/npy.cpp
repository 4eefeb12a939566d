// NumPy's .npy, versions 1 to 3: two dimensions of booleans, integers or floats.

#include <algorithm>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "base/unicode.hpp"
#include "formats/board_reader.hpp"
#include "formats/header.hpp"
#include "formats/sized_rows.hpp"
#include "formats/text/cells.hpp"
#include "grid/simd/kernels.hpp"

namespace gridlore {
namespace {

std::uint64_t load_number(std::span<const std::uint8_t> bytes, bool is_big_endian) {
  std::uint64_t number = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    number = (number << 8U) | bytes[is_big_endian ? at : bytes.size() - 1 - at];
  }
  return number;
}

/// What follows a key in the header's dictionary, or nothing.
std::string_view value_after(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', std::min(header.find(key), header.size()));
  return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

/// The bits of an IEEE infinity, above which every magnitude is a NaN.
std::uint64_t infinity_of(std::size_t bytes) {
  if (bytes == 2) return 0x7C00;
  return bytes == 4 ? 0x7F80'0000 : 0x7FF0'0000'0000'0000;
}

class NpyDecoder {
 public:
  NpyDecoder(Input& input, const ReadOptions& options)
      : input_(&input), place_{input.name(), 1, 1}, memory_(options.memory) {
    const std::string header = take_header();
    read_type(value_after(header, "descr"));
    read_shape(value_after(header, "shape"));
    const std::string_view order = value_after(header, "fortran_order");
    is_by_columns_ = order.starts_with("True");
    if (!is_by_columns_ && !order.starts_with("False")) fail_damaged();
    place_.line = 2;  // The header ends with a line feed.
  }

  [[nodiscard]] Size size() const { return size_; }

  void read_row(RowBuilder& row, Index index) {
    if (!is_by_columns_) {
      read_cells(row, size_.columns, index);
      return;
    }
    if (index == 0) read_all_columns();
    for (Index column = 0; column < size_.columns; ++column) {
      row.push(held_[to_size(column) * to_size(size_.rows) + to_size(index)]);
    }
  }

  void finish() {
    if (!input_->peek(1).empty()) {
      fail(say({"found more data, expected the end of the file after the array",
                "после массива есть ещё данные, а ожидался конец файла"}));
    }
  }

 private:
  [[noreturn]] void fail(Message cause) const {
    throw Error(ErrorCode::bad_input, std::move(cause), place_);
  }

  [[noreturn]] void fail_damaged() const {
    fail(say({"the header is damaged; expected a .npy file as numpy.save writes it",
              "заголовок повреждён; ожидался файл .npy, какой записывает numpy.save"}));
  }

  std::string take_header() {
    constexpr std::string_view magic = "\x93NUMPY";
    constexpr std::size_t longest_prefix = 12;
    constexpr std::size_t longest_header = 65'535;
    const std::string_view prefix = input_->peek(longest_prefix);
    if (prefix.size() < longest_prefix || !prefix.starts_with(magic)) fail_damaged();
    const char version = prefix[magic.size()];
    if (version < 1 || version > 3) fail_damaged();
    input_->skip(magic.size() + 2);
    const Count stated =
        load_number(take_bytes(*input_, version == 1 ? 2 : 4, 0, {}, place_), false);
    if (stated > longest_header) fail_damaged();
    const auto length = static_cast<std::size_t>(stated);
    if (input_->peek(length).size() < length) fail_damaged();
    std::string header(input_->peek(length).substr(0, length));
    input_->skip(length);
    return header;
  }

  void read_type(std::string_view value) {
    const std::vector<std::string_view> parts = split(value, "'\"");
    if (parts.size() < 3) fail_damaged();
    const std::string_view type = trimmed(parts[1], "<>|=");
    constexpr std::string_view known = "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8";
    const std::vector<std::string_view> types = split_words(known);
    if (!parts[0].empty() || std::ranges::find(types, type) == types.end()) {
      fail(say({"found the element type '{}', expected booleans, integers or floats",
                "тип элементов «{}», а нужны логические, целые или вещественные"},
               printable(parts[0].empty() ? parts[1] : value, 24)));
    }
    is_big_endian_ = parts[1].starts_with('>');
    is_float_ = type[0] == 'f';
    item_bytes_ = static_cast<std::size_t>(type[1] - '0');
  }

  void read_shape(std::string_view value) {
    if (!value.starts_with('(') || value.find(')') == std::string_view::npos) fail_damaged();
    const std::string_view shape = value.substr(0, value.find(')') + 1);
    const std::vector<std::string_view> sides = split_words(shape, "(, L)");
    const auto side = [&](std::size_t index) {
      return text::is_integer(sides[index]) ? parse_number<Count>(sides[index]).value_or(UINT64_MAX)
                                            : 0;
    };
    if (sides.size() != 2 || side(0) == 0 || side(1) == 0) {
      fail(say({"found the shape {}, expected two dimensions, neither of them empty",
                "форма массива {}, а нужны два непустых измерения"},
               printable(shape, 40)));
    }
    size_ = size_within_limits(side(0), side(1), place_);
  }

  void read_cells(RowBuilder& cells, Index length, Index whole_rows) {
    while (cells.length() < length) {
      const Index count = std::min<Index>(length - cells.length(), Input::piece_size);
      auto bytes = take_bytes(*input_, to_size(count) * item_bytes_, whole_rows, size_, place_);
      if (item_bytes_ == 1) {
        const std::span<Word> words(cells.room_for(count), words_for(count));
        simd::kernels().pack_below(bytes, 1, words.data());
        invert_row(words, count, words);
        cells.accept(count);
        continue;
      }
      for (; !bytes.empty(); bytes = bytes.subspan(item_bytes_)) {
        cells.push(is_nonzero(bytes.first(item_bytes_)));
      }
    }
  }

  [[nodiscard]] bool is_nonzero(std::span<const std::uint8_t> item) const {
    const std::uint64_t bits = load_number(item, is_big_endian_);
    if (!is_float_) return bits != 0;
    const std::uint64_t magnitude = bits & (all_cells >> (word_bits + 1 - 8 * item_bytes_));
    if (magnitude > infinity_of(item_bytes_)) {
      fail(say({"the array holds a NaN, expected numbers", "в массиве есть NaN, а нужны числа"}));
    }
    return magnitude != 0;
  }

  /// In Fortran's order no row is whole until the last column, so the board must be held.
  void read_all_columns() {
    memory_.require(size_.area() / 8, 2);
    const std::size_t area = addressable(size_.area());
    RowBuilder piece;
    while (held_.size() < area) {
      piece.clear();
      read_cells(piece, static_cast<Index>(std::min(area - held_.size(), Input::piece_size)), 0);
      for (Index at = 0; at < piece.length(); ++at) held_.push_back(is_filled(piece.row(), at));
    }
  }

  Input* input_;
  Place place_;
  MemoryLimit memory_;
  Size size_;
  std::size_t item_bytes_ = 1;
  bool is_float_ = false;
  bool is_big_endian_ = false;
  bool is_by_columns_ = false;
  std::vector<bool> held_;
};

}  // namespace

std::unique_ptr<RowSource> open_npy(Input& input, const ReadOptions& options) {
  return std::make_unique<SizedRows<NpyDecoder>>(input, options);
}

}  // namespace gridlore
