#pragma once

#include <memory>
#include <optional>

#include "analysis/sweepable_rows.hpp"
#include "cli/context.hpp"
#include "gridlore/analysis/filters.hpp"

namespace gridlore::cli {

/// The board in a command's first operand, after --invert. It streams, unless it is asked to stay.
class BoardInput {
 public:
  explicit BoardInput(const Context& context);

  /// Reads it all into memory, leaving room within the limit for that many boards in all.
  const BitGrid& hold(unsigned boards);

  /// From the top, if the board is held. Otherwise they can be read only once.
  RowSource& rows();

  /// The same, for a sweep that must stay within the memory limit.
  RowSource& rows(SweepCost cost);

 private:
  MemoryLimit memory_;
  Monitor monitor_;  ///< For held rows. A file tells of its own progress.
  std::unique_ptr<ByteSource> file_;
  std::unique_ptr<RowSource> reader_;
  std::optional<InvertedRows> inverted_;
  std::optional<BitGrid> held_;
  std::optional<BoardRows> held_rows_;
  std::optional<SweepableRows> sweepable_;
};

}  // namespace gridlore::cli
