#pragma once

#include <memory>
#include <vector>

#include "formats/input.hpp"
#include "gridlore/base/error.hpp"
#include "gridlore/formats/read.hpp"

namespace gridlore {

/// The numbers that an exercise puts after its board: a shot, or the ends of a line.
struct Trailer {
  struct Number {
    std::int64_t value;
    Place place;
  };

  std::size_t length = 0;
  bool is_optional = false;
  Message description;
  std::vector<Number> numbers;  ///< Filled in once the rows have ended.
};

/// open_board(), for a board with a trailer, which must outlive the result.
[[nodiscard]] std::unique_ptr<RowSource> open_board(ByteSource& source, const ReadOptions& options,
                                                    Trailer* trailer);

// The readers of the single formats. Each has read its first row by the time that it returns, so
// that no caller sizes its memory by a header alone.

[[nodiscard]] std::unique_ptr<RowSource> open_text(Input& input, const ReadOptions& options,
                                                   Trailer* trailer);
[[nodiscard]] std::unique_ptr<RowSource> open_netpbm(Input& input, const ReadOptions& options);
[[nodiscard]] std::unique_ptr<RowSource> open_png(Input& input, const ReadOptions& options);
[[nodiscard]] std::unique_ptr<RowSource> open_map(Input& input);
[[nodiscard]] std::unique_ptr<RowSource> open_npy(Input& input, const ReadOptions& options);

}  // namespace gridlore
