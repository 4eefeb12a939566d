#include "cli/fifteen_goal.hpp"

#include <filesystem>

#include "explain/fifteen.hpp"
#include "gridlore/games/fifteen_text.hpp"

namespace gridlore::cli {

MemoryLimit memory_for_position(const Context& context) {
  return context.memory().shared_by(context.wants_picture() ? explain::positions_in_a_picture : 1);
}

GoalChoice::GoalChoice(const Context& context, std::optional<Size> size) {
  const std::string name = context.arguments().text(goal_option).value_or("blank-last");
  if (name == "blank-first") {
    usual_ = fifteen::Goal::blank_first;
  } else if (name != "blank-last") {
    if (std::error_code ignored;
        name.starts_with("blank") && !std::filesystem::exists(name, ignored)) {
      context.arguments().fail_value(goal_option, say({"blank-last, blank-first or a file",
                                                       "blank-last, blank-first или файл"}));
    }
    given_ = fifteen::read_goal(*context.open(name), size, context.memory());
  }
}

std::optional<Size> GoalChoice::fixed_size() const {
  return given_ ? std::optional(given_->size()) : std::nullopt;
}

fifteen::Position GoalChoice::for_size(Size size, const Place& place) const {
  if (!given_) return fifteen::in_order(size, usual_);
  if (given_->size() == size) return *given_;
  throw Error(ErrorCode::bad_input,
              say({"this position is {}×{}, expected {}×{} as the goal is",
                   "размер этой позиции {}×{}, а у цели {}×{}"},
                  size.rows, size.columns, given_->size().rows, given_->size().columns),
              place);
}

}  // namespace gridlore::cli
