#pragma once

#include <algorithm>
#include <utility>

#include "gridlore/base/monitor.hpp"
#include "gridlore/formats/bytes.hpp"

namespace gridlore {

/// Passes on the bytes of a source, which must outlive it, with reports of Work::reading. Through
/// one, any call that reads can be followed and stopped.
class MonitoredSource final : public ByteSource {
 public:
  /// `total` is the source's length in bytes, or 0 if that is not known.
  MonitoredSource(ByteSource& source, Monitor monitor, Count total = 0)
      : source_(&source), monitor_(std::move(monitor)), progress_{Work::reading, 0, total} {}

  [[nodiscard]] std::string name() const override { return source_->name(); }

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = source_->read(buffer);
    progress_.done += count;
    // After a seek, some bytes may be read twice.
    if (has_sought_ && progress_.total > 0) {
      progress_.done = std::min(progress_.done, progress_.total);
    }
    monitor_.report(progress_);
    return count;
  }

  [[nodiscard]] std::optional<std::uint64_t> seekable_bytes_left() const override {
    return source_->seekable_bytes_left();
  }

  void seek_by(std::int64_t distance) override {
    source_->seek_by(distance);
    has_sought_ = true;
  }

 private:
  ByteSource* source_;
  Monitor monitor_;
  Progress progress_;
  bool has_sought_ = false;
};

}  // namespace gridlore
