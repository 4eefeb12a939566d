#pragma once

#include "check/vocabulary.hpp"

namespace gridlore::check {

/// Makes a failing case simpler, for as long as some fair, simpler one still fails.
class Shrinker {
 public:
  Shrinker(const Exercise& exercise, const Case& failing, Index max_size)
      : exercise_(&exercise), max_size_(max_size), passes_(exercise.shrink_passes(failing)) {}

  /// The next case to try, or nothing once no pass can do more.
  [[nodiscard]] std::optional<Case> next();

  /// Goes on from the case that next() last gave, since it failed too.
  void keep(const Case& failing);

 private:
  const Exercise* exercise_;
  Index max_size_;
  std::vector<exercises::ShrinkPass> passes_;
  std::size_t pass_ = 0;
  std::size_t candidate_ = 0;
  bool pass_has_helped_ = false;
};

}  // namespace gridlore::check
