#pragma once

#include <utility>

#include "formats/row_builder.hpp"

namespace gridlore {

/// The rows of a format whose header states the size. A Decoder has:
///   size()                  what the header said;
///   read_row(builder, row)  adds that row's cells, or throws;
///   finish()                checks what follows the last row.
template <class Decoder>
class SizedRows final : public RowSource {
 public:
  explicit SizedRows(auto&... arguments) : decoder_(arguments...) { decoder_.read_row(row_, 0); }

  [[nodiscard]] Index columns() const override { return decoder_.size().columns; }

  Row next() override {
    if (rows_given_ == decoder_.size().rows) {
      if (!std::exchange(has_finished_, true)) decoder_.finish();
      return {};
    }
    if (rows_given_ > 0) {
      row_.clear();
      decoder_.read_row(row_, rows_given_);
    }
    ++rows_given_;
    return row_.row();
  }

 private:
  Decoder decoder_;
  RowBuilder row_;
  Index rows_given_ = 0;
  bool has_finished_ = false;
};

}  // namespace gridlore
