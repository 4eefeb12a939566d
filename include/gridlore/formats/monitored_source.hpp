#pragma once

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
    monitor_.report(progress_);
    return count;
  }

 private:
  ByteSource* source_;
  Monitor monitor_;
  Progress progress_;
};

}  // namespace gridlore
