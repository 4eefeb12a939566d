#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace gridlore::cli {

/// What gridlore is, and a line for each of the commands.
[[nodiscard]] std::string overview(std::span<const Command> commands, Language language);

/// A command's usage, each of its parameters, and examples.
[[nodiscard]] std::string help_for(const Command& command, Language language);

/// `text`, broken at spaces to fit a terminal. Lines after the first start at column `indent`.
[[nodiscard]] std::string wrapped(std::string_view text, std::size_t indent = 0);

}  // namespace gridlore::cli
