#pragma once

#include <string>

#include "gridlore/formats/bytes.hpp"

namespace gridlore {

/// A file, or standard input for the path "-".
class InputFile final : public ByteSource {
 public:
  /// Throws ErrorCode::bad_input if there is no such file to read.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  [[nodiscard]] std::string name() const override { return name_; }
  std::size_t read(std::span<char> buffer) override;
  [[nodiscard]] std::optional<std::uint64_t> seekable_bytes_left() const override;
  void seek_by(std::int64_t distance) override;

 private:
  std::string name_;
  int descriptor_;
};

/// A file that is written whole or not at all: nothing changes under its name until commit().
/// The path "-" is standard output. That, other open files such as /dev/stderr, devices and pipes
/// get their bytes as they come. A link is written through.
class OutputFile final : public ByteSink {
 public:
  /// Throws ErrorCode::bad_input for a read-only file, and for a link that leads nowhere.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() override;

  void write(std::string_view bytes) override;
  void commit();

 private:
  void write_through(std::string_view bytes);

  std::string path_;
  std::string place_;  ///< What commit() replaces. Empty if the bytes go straight to their place.
  std::string buffer_;
  int descriptor_ = -1;
};

}  // namespace gridlore
