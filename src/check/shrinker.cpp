#include "check/shrinker.hpp"

#include <utility>

namespace gridlore::check {

std::optional<Case> Shrinker::next() {
  while (pass_ < passes_.size()) {
    while (candidate_ < passes_[pass_].candidates) {
      Case candidate = passes_[pass_].make(candidate_++);
      if (exercise_->is_fair(candidate, max_size_)) return candidate;
    }
    // What one pass removed may let a bolder one go on.
    pass_ = std::exchange(pass_has_helped_, false) ? 0 : pass_ + 1;
    candidate_ = 0;
  }
  return std::nullopt;
}

void Shrinker::keep(const Case& failing) {
  passes_ = exercise_->shrink_passes(failing);
  pass_has_helped_ = true;
  --candidate_;  // That number now names another candidate.
}

}  // namespace gridlore::check
