#include "formats/utf16.hpp"

#include <array>
#include <bit>

#include "base/unicode.hpp"

namespace gridlore {
namespace {

constexpr char32_t replacement = U'\uFFFD';

char32_t byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

bool is_surrogate(char32_t code) {
  return code >= 0xD800 && code <= 0xDFFF;
}

class Utf16Source final : public ByteSource {
 public:
  Utf16Source(std::string_view start, ByteSource& rest, bool rest_has_ended, std::endian order)
      : rest_(&rest), undecoded_(start), ended_(rest_has_ended), order_(order) {}

  [[nodiscard]] std::string name() const override { return rest_->name(); }

  std::size_t read(std::span<char> buffer) override {
    while (decoded_.empty() && !(ended_ && undecoded_.empty())) decode_more();
    const std::size_t count = decoded_.copy(buffer.data(), buffer.size());
    decoded_.erase(0, count);
    return count;
  }

 private:
  void decode_more() {
    std::array<char, 4096> piece{};
    const std::size_t count = ended_ ? 0 : rest_->read(piece);
    ended_ = count == 0;
    undecoded_.append(piece.data(), count);

    const std::size_t low = order_ == std::endian::little ? 0 : 1;
    std::size_t at = 0;
    for (; at + 1 < undecoded_.size(); at += 2) {
      const char32_t unit = byte_at(undecoded_, at + low) | byte_at(undecoded_, at + 1 - low) << 8U;
      // No cell lies outside the basic plane, so it is enough that a title's emoji stay harmless.
      append_utf8(decoded_, is_surrogate(unit) ? replacement : unit);
    }
    undecoded_.erase(0, at);
    if (ended_ && !undecoded_.empty()) append_utf8(decoded_, replacement);
    if (ended_) undecoded_.clear();
  }

  ByteSource* rest_;
  std::string undecoded_;
  std::string decoded_;
  bool ended_;
  std::endian order_;
};

}  // namespace

std::unique_ptr<ByteSource> decoder_for_utf16(std::string_view start, ByteSource& rest,
                                              bool rest_has_ended) {
  if (start.size() < 2) return nullptr;
  // Without a byte order mark, a first character from ASCII or Cyrillic gives the order away.
  const auto is_high_byte = [](char byte) { return byte == 0 || byte == 4; };
  const bool little = start.starts_with("\xFF\xFE") || (start[0] != 0 && is_high_byte(start[1]));
  const bool big = start.starts_with("\xFE\xFF") || (start[1] != 0 && is_high_byte(start[0]));
  if (!little && !big) return nullptr;
  return std::make_unique<Utf16Source>(start, rest, rest_has_ended,
                                       little ? std::endian::little : std::endian::big);
}

}  // namespace gridlore
