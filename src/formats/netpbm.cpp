// PBM, PGM and PPM, plain (P1 to P3) and raw (P4 to P6).

#include <algorithm>
#include <cstring>

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/board_reader.hpp"
#include "formats/header.hpp"
#include "formats/pixels.hpp"
#include "formats/sized_rows.hpp"

namespace gridlore {
namespace {

class NetpbmDecoder {
 public:
  NetpbmDecoder(Input& input, const ReadOptions& options) : input_(&input), cursor_(input) {
    const std::string magic = cursor_.take_word(token_ends);
    if (magic.size() != 2 || magic[0] != 'P' || magic[1] < '1' || magic[1] > '6') {
      cursor_.fail_expecting(say({"P1 to P6", "метка от P1 до P6"}), magic, {});
    }
    is_raw_ = magic[1] >= '4';
    is_bitmap_ = magic[1] == '1' || magic[1] == '4';
    channels_ = magic[1] == '3' || magic[1] == '6' ? 3 : 1;

    const Count columns = take_header_number(say({"the width", "ширина"}));
    const Count rows = take_header_number(say({"the height", "высота"}));
    size_ = size_within_limits(rows, columns, cursor_.place(token_spot_));
    if (!is_bitmap_) read_maximum();
    darkness_ = Darkness(maximum_, options.threshold);
    if (is_raw_) skip_to_raster();
  }

  [[nodiscard]] Size size() const { return size_; }

  void read_row(RowBuilder& row, Index index) {
    row_ = index;
    while (row.length() < size_.columns) {
      const Index count = std::min<Index>(size_.columns - row.length(), Input::piece_size);
      if (!is_raw_) {
        row.push(darkness_.fills(pixel_from([this] { return take_plain_sample(); })));
      } else if (is_bitmap_) {
        read_raw_bits(row, count);
      } else {
        read_raw_samples(row, count);
      }
    }
  }

  /// After raw pixels, a byte that looks like a space may be a pixel that did not fit.
  void finish() {
    if (!is_raw_) skip_spaces_and_comments();
    const std::string_view rest = input_->peek(2);
    if (rest.empty() || (rest == "\n" && !header_ends_in_crlf_)) return;
    if (header_ends_in_crlf_) {
      throw Error(ErrorCode::bad_input,
                  say({"the header ends in CRLF, expected one byte before the pixels; was the file "
                       "written in text mode?",
                       "заголовок кончается на CRLF, а перед пикселями нужен один байт; не записан "
                       "ли файл в текстовом режиме?"}),
                  raster_);
    }
    cursor_.fail(say({"found more data, expected the end of the file after one {}×{} image",
                      "после изображения {}×{} есть ещё данные, а ожидался конец файла"},
                     size_.rows, size_.columns),
                 cursor_.spot());
  }

 private:
  static constexpr std::string_view token_ends = " \t#";

  void skip_spaces_and_comments() {
    for (cursor_.skip_any(" \t\n"); cursor_.peek() == '#'; cursor_.skip_any(" \t\n")) {
      cursor_.skip_line();
    }
    token_spot_ = cursor_.spot();
  }

  Count take_header_number(const Message& meaning) {
    skip_spaces_and_comments();
    return take_positive(cursor_, token_ends, meaning);
  }

  void read_maximum() {
    const Count maximum = take_header_number(say({"the maximum value", "наибольшее значение"}));
    if (maximum > UINT16_MAX) {
      cursor_.fail_expecting(say({"a maximum of up to 65535", "наибольшее значение до 65535"}),
                             std::to_string(maximum), token_spot_);
    }
    maximum_ = static_cast<std::uint32_t>(maximum);
  }

  /// Exactly one byte of white space ends the header: the next may be a pixel that looks like one.
  void skip_to_raster() {
    if (cursor_.peek() == '#') {
      while (!text::is_line_end(cursor_.peek())) cursor_.advance();
    }
    raster_ = cursor_.place({cursor_.spot().line + 1, 1});
    header_ends_in_crlf_ = input_->peek(2).starts_with("\r\n");
    static_cast<void>(take_bytes(*input_, 1, 0, size_, raster_));
  }

  [[nodiscard]] Pixel pixel_from(auto&& take_sample) const {
    const std::uint32_t first = take_sample();
    if (channels_ == 1) return {first, first, first, maximum_};
    const std::uint32_t second = take_sample();
    return {first, second, take_sample(), maximum_};
  }

  std::uint32_t take_plain_sample() {
    skip_spaces_and_comments();
    if (cursor_.peek() == text::end_of_text) {
      fail_truncated(row_, size_, cursor_.place(token_spot_));
    }
    if (is_bitmap_) {
      if (cursor_.take('1')) return 0;  // Black.
      if (cursor_.take('0')) return 1;
      cursor_.fail_expecting(say({"'0' or '1'", "«0» или «1»"}));
    }
    const std::string word = cursor_.take_word(token_ends);
    const auto sample = parse_number<std::uint32_t>(word);
    if (sample && *sample <= maximum_) return *sample;
    cursor_.fail_expecting(say({"a value from 0 to {}", "значение от 0 до {}"}, maximum_), word,
                           token_spot_);
  }

  void read_raw_bits(RowBuilder& row, Index count) {
    const auto bytes = take_bytes(*input_, (to_size(count) + 7) / 8, row_, size_, raster_);
    const std::span<Word> words(row.room_for(count), words_for(count));
    std::memcpy(words.data(), bytes.data(), bytes.size());
    const Word if_black = darkness_.fills({0, 0, 0, 1}) ? all_cells : 0;
    for (Word& word : words) word = mirror_each_byte(word) & if_black;
    words.back() &= last_word_mask(count);
    row.accept(count);
  }

  void read_raw_samples(RowBuilder& row, Index count) {
    const std::size_t sample_bytes = maximum_ > UINT8_MAX ? 2 : 1;
    const auto bytes =
        take_bytes(*input_, to_size(count) * channels_ * sample_bytes, row_, size_, raster_);
    if (channels_ * sample_bytes == 1) {
      if (maximum_ < UINT8_MAX) check_sample(std::ranges::max(bytes));
      darkness_.add_greys(bytes, row);
      return;
    }
    const std::uint8_t* next = bytes.data();
    const auto take_sample = [&] {
      std::uint32_t sample = *next++;
      if (sample_bytes == 2) sample = (sample << 8U) | *next++;
      check_sample(sample);
      return sample;
    };
    for (Index pixel = 0; pixel < count; ++pixel) {
      row.push(darkness_.fills(pixel_from(take_sample)));
    }
  }

  void check_sample(std::uint32_t sample) const {
    if (sample <= maximum_) return;
    throw Error(
        ErrorCode::bad_input,
        say({"row {} of the image has the value {}, expected up to {} as its header says",
             "в строке {} изображения есть значение {}, а в заголовке указано наибольшее {}"},
            row_, sample, maximum_),
        raster_);
  }

  Input* input_;
  text::Cursor cursor_;
  text::Spot token_spot_;
  Place raster_;
  Size size_;
  Index row_ = 0;
  bool is_raw_ = false;
  bool header_ends_in_crlf_ = false;
  bool is_bitmap_ = false;
  std::size_t channels_ = 1;
  std::uint32_t maximum_ = 1;
  Darkness darkness_{1, std::nullopt};
};

}  // namespace

std::unique_ptr<RowSource> open_netpbm(Input& input, const ReadOptions& options) {
  return std::make_unique<SizedRows<NetpbmDecoder>>(input, options);
}

}  // namespace gridlore
