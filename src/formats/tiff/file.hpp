#pragma once

#include <array>
#include <cstdarg>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/input.hpp"
#include "formats/tiff/library.hpp"
#include "gridlore/base/error.hpp"
#include "gridlore/base/memory_limit.hpp"
#include "gridlore/base/numbers.hpp"

namespace gridlore {

/// Owns a libtiff handle, feeds it from an Input, and carries errors round its C frames. An input
/// that cannot seek, such as a pipe, is held in memory.
class TiffFile {
 public:
  TiffFile(Input& input, MemoryLimit memory);
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;
  ~TiffFile() = default;

  [[nodiscard]] TIFF* get() const { return handle_.get(); }
  [[nodiscard]] Count length() const { return length_; }
  [[nodiscard]] const Place& place() const { return place_; }

  /// A field of the current directory, or the format's default for it, or else 0.
  template <class Value>
  [[nodiscard]] Value field(std::uint32_t tag) const {
    Value value{};
    libtiff().TIFFGetFieldDefaulted(get(), tag, &value);
    return value;
  }

  /// A field of text, whether or not libtiff knows it. Empty if there is none.
  [[nodiscard]] std::string text_field(std::uint32_t tag) const;

  /// Rethrows what the input threw. Otherwise throws libtiff's complaint, unless all is well.
  void check(bool has_succeeded);

  /// From now on any complaint is an error, since libtiff only warns of pixels that it makes up.
  void start_decoding();

  [[noreturn]] void fail(Message cause) const;

 private:
  void hold_all(Input& input, MemoryLimit memory);

  static tmsize_t on_read(thandle_t user, void* bytes, tmsize_t count) noexcept;
  static toff_t on_seek(thandle_t user, toff_t offset, int whence);
  static int on_error(TIFF* tiff, void* user, const char* module, const char* pattern,
                      va_list arguments) noexcept;
  static int on_warning(TIFF* tiff, void* user, const char* module, const char* pattern,
                        va_list arguments) noexcept;

  Place place_;
  std::vector<char> held_;
  std::optional<MemorySource> held_source_;
  ByteSource* source_;
  Count length_ = 0;
  Count source_position_ = 0;
  Count position_ = 0;  ///< Where libtiff stands, which may be past the end.

  std::exception_ptr failure_;
  std::array<char, 256> complaint_{};  ///< The first one.
  bool is_decoding_ = false;
  std::unique_ptr<TIFF, void (*)(TIFF*)> handle_;
};

}  // namespace gridlore
