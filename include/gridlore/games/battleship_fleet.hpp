#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridlore/grid/geometry.hpp"

namespace gridlore::battleship {

inline constexpr Size usual_board{10, 10};

/// The lengths of some straight ships. Ships of one length are not told apart.
class Fleet {
 public:
  /// In any order. Throws ErrorCode::bad_argument for a length below 1.
  explicit Fleet(std::vector<Index> lengths);

  [[nodiscard]] static Fleet russian() { return Fleet({4, 3, 3, 2, 2, 2, 1, 1, 1, 1}); }

  /// One for each ship, from the longest.
  [[nodiscard]] std::span<const Index> lengths() const { return lengths_; }

  /// The same, without repeats.
  [[nodiscard]] std::vector<Index> distinct_lengths() const;

  [[nodiscard]] Count ships_of(Index length) const;
  [[nodiscard]] bool empty() const { return lengths_.empty(); }

  /// Less each ship of `other` that this fleet has.
  [[nodiscard]] Fleet without(const Fleet& other) const;

  friend bool operator==(const Fleet&, const Fleet&) = default;

 private:
  std::vector<Index> lengths_;
};

/// From lengths apart by commas or spaces: "5,4,3,3,2". Throws ErrorCode::bad_argument.
[[nodiscard]] Fleet parse_fleet(std::string_view text);

[[nodiscard]] std::string to_text(const Fleet& fleet);

}  // namespace gridlore::battleship
