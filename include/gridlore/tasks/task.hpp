#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "gridlore/analysis/space.hpp"

namespace gridlore {

enum class Question : std::uint8_t {
  // About a Battleship board.
  count,
  largest,
  legal,
  shot,
  room,
  // The other exercises.
  knight,
  fifteen,
  line,
};

/// One of the 18 exercises.
struct Task {
  std::string_view name;
  Question question = Question::count;
  Shape ships = Shape::any;  ///< For the questions about a Battleship board.
  bool prints_size = false;  ///< Whether a size goes before the board that it prints.

  [[nodiscard]] constexpr bool is_battleship() const { return question <= Question::room; }

  friend constexpr bool operator==(const Task&, const Task&) = default;
};

/// A to O, then knight, fifteen and line.
[[nodiscard]] std::span<const Task> all_tasks();

/// Takes either case, and Cyrillic letters that look like the Latin ones.
[[nodiscard]] std::optional<Task> find_task(std::string_view name);

}  // namespace gridlore
