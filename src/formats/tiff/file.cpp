#include "formats/tiff/file.hpp"

#include <algorithm>
#include <cstdio>
#include <new>
#include <span>
#include <string_view>
#include <utility>

#include "base/format.hpp"
#include "base/growth.hpp"
#include "base/notation.hpp"
#include "base/unicode.hpp"

namespace gridlore {

TiffFile::TiffFile(Input& input, MemoryLimit memory)
    : place_{input.name(), 1, 1}, source_(&input.source()), handle_(nullptr, libtiff().TIFFClose) {
  if (const auto left = source_->seekable_bytes_left()) {
    source_position_ = input.peek(0).size();
    length_ = source_position_ + *left;
  } else {
    hold_all(input, memory);
  }

  const TiffLibrary& library = libtiff();
  const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(
      library.TIFFOpenOptionsAlloc(), library.TIFFOpenOptionsFree);
  if (!options) throw std::bad_alloc();
  // It is always allowed its own tables.
  constexpr Count least_allowance = Count{16} << 20U;
  library.TIFFOpenOptionsSetMaxSingleMemAlloc(
      options.get(),
      static_cast<tmsize_t>(std::clamp(memory.bytes, least_allowance, most_object_bytes)));
  library.TIFFOpenOptionsSetErrorHandlerExtR(options.get(), on_error, this);
  library.TIFFOpenOptionsSetWarningHandlerExtR(options.get(), on_warning, this);
  handle_.reset(library.TIFFClientOpenExt(
      "TIFF", "rm", this, on_read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; },
      on_seek, [](thandle_t) { return 0; },
      [](thandle_t user) -> toff_t { return static_cast<TiffFile*>(user)->length_; }, nullptr,
      nullptr, options.get()));
  check(handle_ != nullptr);
}

void TiffFile::hold_all(Input& input, MemoryLimit memory) {
  for (std::string_view bytes = input.peek(1); !bytes.empty(); bytes = input.peek(1)) {
    reserve_within(held_, Count{held_.size()} + bytes.size(), memory);
    held_.insert(held_.end(), bytes.begin(), bytes.end());
    input.skip(bytes.size());
  }
  source_ = &held_source_.emplace(std::string_view(held_.data(), held_.size()));
  length_ = held_.size();
}

std::string TiffFile::text_field(std::uint32_t tag) const {
  const TIFFField* const known = libtiff().TIFFFindField(get(), tag, TIFF_ASCII);
  if (known == nullptr) return {};
  const char* text = nullptr;
  if (libtiff().TIFFFieldPassCount(known) == 0) {
    return libtiff().TIFFGetField(get(), tag, &text) != 0 && text != nullptr ? text : "";
  }
  std::uint32_t count = 0;
  if (libtiff().TIFFGetField(get(), tag, &count, &text) == 0 || text == nullptr) return {};
  const std::string_view counted(text, count);
  return std::string(counted.substr(0, counted.find('\0')));
}

void TiffFile::check(bool has_succeeded) {
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  const std::string_view complaint = complaint_.data();
  if (has_succeeded && (!is_decoding_ || complaint.empty())) {
    complaint_[0] = '\0';
    return;
  }
  if (complaint.empty()) fail(say({"the TIFF image is damaged", "изображение TIFF повреждено"}));
  fail(say({"expected a sound TIFF image, but: {}", "ожидалось исправное изображение TIFF, но: {}"},
           printable(trimmed(complaint))));
}

void TiffFile::start_decoding() {
  check(true);
  is_decoding_ = true;
}

void TiffFile::fail(Message cause) const {
  throw Error(ErrorCode::bad_input, std::move(cause), place_);
}

tmsize_t TiffFile::on_read(thandle_t user, void* bytes, tmsize_t count) noexcept {
  TiffFile& file = *static_cast<TiffFile*>(user);
  if (file.position_ >= file.length_ || file.failure_) return 0;
  try {
    if (file.position_ != file.source_position_) {
      file.source_->seek_by(static_cast<std::int64_t>(file.position_ - file.source_position_));
    }
    std::span<char> room(static_cast<char*>(bytes), static_cast<std::size_t>(count));
    while (!room.empty()) {
      const std::size_t added = file.source_->read(room);
      if (added == 0) break;
      room = room.subspan(added);
    }
    const tmsize_t taken = count - std::ssize(room);
    file.source_position_ = file.position_ += static_cast<Count>(taken);
    return taken;
  } catch (...) {
    file.failure_ = std::current_exception();
    return 0;
  }
}

toff_t TiffFile::on_seek(thandle_t user, toff_t offset, int whence) {
  TiffFile& file = *static_cast<TiffFile*>(user);
  if (whence != SEEK_SET) offset += whence == SEEK_END ? file.length_ : file.position_;
  return file.position_ = offset;
}

int TiffFile::on_error(TIFF* /*tiff*/, void* user, const char* /*module*/, const char* pattern,
                       va_list arguments) noexcept {
  auto& complaint = static_cast<TiffFile*>(user)->complaint_;
  if (complaint[0] == '\0') {
    static_cast<void>(std::vsnprintf(complaint.data(), complaint.size(), pattern, arguments));
  }
  return 1;  // No other handler is to print it.
}

int TiffFile::on_warning(TIFF* tiff, void* user, const char* module, const char* pattern,
                         va_list arguments) noexcept {
  // These two codecs fill in what is damaged and go on. Other warnings are about old writers.
  const std::string_view origin = module == nullptr ? "" : module;
  const bool is_damage = origin.starts_with("Fax") || origin == "JPEGLib";
  return is_damage ? on_error(tiff, user, module, pattern, arguments) : 1;
}

}  // namespace gridlore
