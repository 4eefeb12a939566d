#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace gridlore {

class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// What errors call this input.
  [[nodiscard]] virtual std::string name() const = 0;

  /// Fills the front of `buffer`, and returns how much of it. That is 0 only at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;

  /// How many bytes are left, if the source can seek_by(). A TIFF is streamed only from one that
  /// can, and is otherwise held in memory.
  [[nodiscard]] virtual std::optional<std::uint64_t> seekable_bytes_left() const {
    return std::nullopt;
  }

  /// Moves forward or back among the source's bytes.
  virtual void seek_by(std::int64_t /*distance*/) {}
};

class ByteSink {
 public:
  ByteSink() = default;
  ByteSink(const ByteSink&) = delete;
  ByteSink& operator=(const ByteSink&) = delete;
  virtual ~ByteSink() = default;

  virtual void write(std::string_view bytes) = 0;
};

/// Reads bytes that must outlive it.
class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes, std::string name = "<text>")
      : bytes_(bytes), name_(std::move(name)) {}

  [[nodiscard]] std::string name() const override { return name_; }

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = bytes_.copy(buffer.data(), buffer.size(), position_);
    position_ += count;
    return count;
  }

  [[nodiscard]] std::optional<std::uint64_t> seekable_bytes_left() const override {
    return bytes_.size() - position_;
  }

  void seek_by(std::int64_t distance) override { position_ += static_cast<std::size_t>(distance); }

 private:
  std::string_view bytes_;
  std::string name_;
  std::size_t position_ = 0;
};

class StringSink final : public ByteSink {
 public:
  void write(std::string_view bytes) override { text_ += bytes; }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

}  // namespace gridlore
