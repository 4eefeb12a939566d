#include "cli/board_input.hpp"

#include "cli/options.hpp"

namespace gridlore::cli {

BoardInput::BoardInput(const Context& context)
    : memory_(context.memory()), monitor_(context.monitor()) {
  const ReadOptions reading = context.read_options();
  file_ = context.open(context.arguments().file(0));
  reader_ = open_board(*file_, reading);
  if (context.arguments().has(options::invert)) inverted_.emplace(*reader_);
}

const BitGrid& BoardInput::hold(unsigned boards) {
  if (!held_) held_ = BitGrid(rows(), memory_.shared_by(boards));
  return *held_;
}

RowSource& BoardInput::rows() {
  if (held_) return held_rows_.emplace(*held_, monitor_);
  return inverted_ ? *inverted_ : *reader_;
}

RowSource& BoardInput::rows(SweepCost cost) {
  RowSource& source = rows();
  SweepableRows& checked = sweepable_.emplace(source, cost, memory_);
  return checked.passes_any_row() ? source : checked;
}

}  // namespace gridlore::cli
