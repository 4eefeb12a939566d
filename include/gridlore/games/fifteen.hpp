#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "gridlore/grid/geometry.hpp"
#include "gridlore/grid/held_size.hpp"

namespace gridlore::fifteen {

/// The number on a tile, from 1.
using Tile = std::uint32_t;

inline constexpr Tile blank = 0;

/// The way that a tile slides.
enum class Direction : std::uint8_t { up, down, left, right };

struct Move {
  Tile tile = blank;
  Direction direction = Direction::up;

  friend bool operator==(const Move&, const Move&) = default;
};

/// A sliding puzzle of any size.
class Position {
 public:
  /// `tiles` holds each of 0 to area − 1 once, in reading order; or else ErrorCode::bad_argument.
  Position(Size size, std::vector<Tile> tiles);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
  [[nodiscard]] Cell blank_cell() const { return blank_; }

  /// Throws ErrorCode::bad_argument for a cell off the board.
  [[nodiscard]] Tile operator[](Cell cell) const {
    if (!size_.contains(cell)) detail::refuse_off_board(cell, size_);
    return tiles_[size_.offset_of(cell)];
  }

  /// Slides a tile that way, into the blank. Gives nothing if no tile is placed to do so.
  std::optional<Move> slide(Direction direction);

  friend bool operator==(const Position&, const Position&) = default;

 private:
  detail::HeldSize size_;
  std::vector<Tile> tiles_;
  Cell blank_;
};

/// Why no single move leads from one position to another.
struct NoMove {
  enum class Reason : std::uint8_t {
    same_position,
    blank_stayed,   ///< Tiles changed places without the blank.
    not_adjacent,   ///< One tile swapped with the blank, but was not next to it.
    several_tiles,  ///< The blank and more than one tile moved.
  };

  Reason reason = Reason::same_position;
  std::vector<Cell> changed;  ///< In reading order.
};

/// The one slide from `before` to `after`, which must be of one size, or why there is none.
[[nodiscard]] std::variant<Move, NoMove> find_move(const Position& before, const Position& after);

}  // namespace gridlore::fifteen
