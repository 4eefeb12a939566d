#include "formats/input.hpp"

#include <algorithm>
#include <cstring>

#include "formats/utf16.hpp"

namespace gridlore {
namespace {

// The buffer starts small, so that a small file costs no page faults, and grows if it is filled.
constexpr std::size_t first_buffer_size = std::size_t{4} * 1024;
constexpr std::size_t usual_buffer_size = std::size_t{128} * 1024;

}  // namespace

Input::Input(ByteSource& source) : source_(&source), buffer_(first_buffer_size) {
  const std::optional<Encoding> utf16 = find_utf16(peek(2));
  if (!utf16) return;
  decoder_ = decoder(*utf16, unread_, source, ended_);
  source_ = decoder_.get();
  unread_ = {};
  ended_ = false;
}

void Input::refill(std::size_t count) {
  while (unread_.size() < count && !ended_) {
    const std::size_t kept = unread_.size();
    const bool was_full = unread_.data() + kept == buffer_.data() + buffer_.size();
    if (kept != 0) std::memmove(buffer_.data(), unread_.data(), kept);
    if (was_full && buffer_.size() < std::max(usual_buffer_size, 2 * count)) {
      buffer_.resize(2 * buffer_.size());
    }
    unread_ = {buffer_.data(), kept};  // Left sound, should the source throw.
    const std::size_t added = source_->read(std::span(buffer_).subspan(kept));
    unread_ = {buffer_.data(), kept + added};
    ended_ = added == 0;
  }
}

}  // namespace gridlore
