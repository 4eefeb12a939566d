#pragma once

#include <optional>

#include "cli/context.hpp"
#include "gridlore/games/fifteen_solver.hpp"

namespace gridlore::cli {

inline constexpr Option goal_option{
    "goal",
    "blank-last|blank-first|FILE",
    {"the tiles in order with the blank last (the default) or first, or the position in a file",
     "фишки по порядку, пустая клетка последняя (по умолчанию) или первая; либо позиция из файла"},
    FileUse::reads};

/// What is left of the limit for a position, beside its picture if one is wanted.
[[nodiscard]] MemoryLimit memory_for_position(const Context& context);

/// What --goal asks for.
class GoalChoice {
 public:
  /// A `size` shapes a goal that is written on one line.
  GoalChoice(const Context& context, std::optional<Size> size);

  [[nodiscard]] std::optional<Size> fixed_size() const;

  /// Fails, at `place`, if the goal is a position of another size.
  [[nodiscard]] fifteen::Position for_size(Size size, const Place& place) const;

 private:
  fifteen::Goal usual_ = fifteen::Goal::blank_last;
  std::optional<fifteen::Position> given_;
};

}  // namespace gridlore::cli
