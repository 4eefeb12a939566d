// PNG, through libspng, a scanline at a time.

#include <array>
#include <cstring>
#include <utility>

#include "base/format.hpp"
#include "formats/board_reader.hpp"
#include "formats/header.hpp"
#include "formats/pixels.hpp"
#include "formats/png/context.hpp"
#include "formats/sized_rows.hpp"

namespace gridlore {
namespace {

/// The columns that a pass of an interlaced image holds.
struct Pass {
  Index first_column;
  Index step;
};

constexpr std::array<Pass, 7> adam7{{{0, 8}, {4, 8}, {0, 4}, {2, 4}, {0, 2}, {1, 2}, {0, 1}}};

class PngDecoder {
 public:
  PngDecoder(Input& input, const ReadOptions& options)
      : input_(&input), place_{input.name(), 1, 1} {
    check(spng_set_png_stream(context_.get(), on_read, this));
    // A damaged tRNS chunk would change cells, so no chunk is dropped for its checksum.
    check(spng_set_crc_action(context_.get(), SPNG_CRC_ERROR, SPNG_CRC_ERROR));
    spng_ihdr header{};
    check(spng_get_ihdr(context_.get(), &header));
    size_ = size_within_limits(header.height, header.width, place_);
    const bool is_interlaced = header.interlace_method != 0;

    constexpr std::size_t buffers_of_a_line = 4;
    options.memory.require(header.width, buffers_of_a_line * sizeof(WidePixel));
    if (is_interlaced) {
      options.memory.require(Count{header.height} * words_for(size_.columns), sizeof(Word));
    }
    require_data_for(is_interlaced ? size_.area() : header.width, header.bit_depth);

    spng_trns transparency{};
    const int has_transparency = spng_get_trns(context_.get(), &transparency);
    if (has_transparency != SPNG_ECHUNKAVAIL) check(has_transparency);
    is_grey_ = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE && header.bit_depth <= 8 &&
               has_transparency != SPNG_OK;
    darkness_ = Darkness(is_grey_ ? UINT8_MAX : UINT16_MAX, options.threshold);
    check(spng_decode_image(context_.get(), nullptr, 0, is_grey_ ? SPNG_FMT_G8 : SPNG_FMT_RGBA16,
                            SPNG_DECODE_PROGRESSIVE | SPNG_DECODE_TRNS));
    line_.resize(header.width * (is_grey_ ? 1 : sizeof(WidePixel)));
    if (is_interlaced) read_all_passes();
  }

  [[nodiscard]] Size size() const { return size_; }

  void read_row(RowBuilder& row, Index index) {
    if (!whole_) {
      whole_rows_ = index;
      read_scanline(row, size_.columns);
      return;
    }
    std::ranges::copy(whole_->row(index), row.room_for(size_.columns));
    row.accept(size_.columns);
  }

  /// The last checksums come after the pixels.
  void finish() {
    whole_rows_ = size_.rows;
    check(spng_decode_chunks(context_.get()));
    // libspng stops short of the very last one, which is always the same.
    if (is_after_end_name_ && !input_->peek(4).starts_with("\xAE\x42\x60\x82")) {
      check(SPNG_ECHUNK_CRC);
    }
  }

 private:
  using WidePixel = std::array<std::uint16_t, 4>;

  static int on_read(spng_ctx* /*context*/, void* user, void* bytes, std::size_t count) {
    auto* const self = static_cast<PngDecoder*>(user);
    return self->context_.guard([&]() -> int {
      if (self->input_->peek(count).size() < count) return SPNG_IO_EOF;
      const std::string_view piece = self->input_->peek(count).substr(0, count);
      self->is_after_end_name_ = piece.ends_with("IEND");
      self->input_->skip(piece.copy(static_cast<char*>(bytes), count));
      return SPNG_OK;
    });
  }

  void check(int status) {
    if (!context_.has_failed(status)) return;
    if (status == SPNG_IO_EOF && whole_rows_ < size_.rows) {
      fail_truncated(whole_rows_, size_, place_);
    }
    throw Error(
        ErrorCode::bad_input,
        say({"expected a sound PNG image, but: {}", "ожидалось исправное изображение PNG, но: {}"},
            spng_strerror(status)),
        place_);
  }

  /// Deflate packs at most 1032 bytes into one, so a short file cannot ask for much memory.
  void require_data_for(Count pixels, Count bits_each) {
    const std::size_t least = addressable(pixels / 8 * bits_each / 1032);
    if (input_->peek(least).size() < least) fail_truncated(0, size_, place_);
  }

  void read_scanline(RowBuilder& cells, Index count) {
    check(spng_decode_scanline(context_.get(), line_.data(), line_.size()));
    if (is_grey_) {
      darkness_.add_greys(std::span(line_).first(to_size(count)), cells);
      return;
    }
    for (std::size_t at = 0; at < to_size(count); ++at) {
      WidePixel pixel{};
      std::memcpy(pixel.data(), &line_[at * sizeof pixel], sizeof pixel);
      cells.push(darkness_.fills({pixel[0], pixel[1], pixel[2], pixel[3]}));
    }
  }

  /// No row of an interlaced image is whole until its last passes, so the board must be held.
  void read_all_passes() {
    BitGrid& whole = whole_.emplace(Size{0, size_.columns});
    const std::vector<Word> free_row(words_for(size_.columns));
    RowBuilder cells;
    for (spng_row_info line{}; spng_get_row_info(context_.get(), &line) == SPNG_OK;) {
      const auto [first_column, step] = adam7.at(static_cast<std::size_t>(line.pass));
      cells.clear();
      read_scanline(cells, (size_.columns - first_column + step - 1) / step);
      while (std::cmp_less_equal(whole.size().rows, line.row_num)) whole.append(free_row);
      for (Index at = 0; at < cells.length(); ++at) {
        if (is_filled(cells.row(), at)) {
          whole.set({static_cast<Index>(line.row_num), first_column + at * step});
        }
      }
    }
  }

  Input* input_;
  Place place_;
  PngContext context_{0};
  Size size_;
  Index whole_rows_ = 0;
  bool is_grey_ = false;
  bool is_after_end_name_ = false;
  Darkness darkness_{1, std::nullopt};
  std::vector<std::uint8_t> line_;
  std::optional<BitGrid> whole_;
};

}  // namespace

std::unique_ptr<RowSource> open_png(Input& input, const ReadOptions& options) {
  return std::make_unique<SizedRows<PngDecoder>>(input, options);
}

}  // namespace gridlore
