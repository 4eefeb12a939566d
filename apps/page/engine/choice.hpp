#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

#include "base/format.hpp"
#include "engine/value.hpp"

namespace gridlore::page {

/// The option that a string names.
template <class Option>
[[nodiscard]] Option choice_of(const Value& name,
                               std::initializer_list<std::pair<std::string_view, Option>> options) {
  const std::string given = name.text();
  for (const auto& [known, option] : options) {
    if (known == given) return option;
  }
  throw Error(ErrorCode::bad_argument,
              say({"there is no option '{}'", "варианта «{}» нет"}, given));
}

}  // namespace gridlore::page
