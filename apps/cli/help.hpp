#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace gridlore::cli {

/// What gridlore is, and a line for each of the commands.
[[nodiscard]] std::string overview(std::span<const Command> commands, Language language);

/// A command's usage, each of its parameters, and examples.
[[nodiscard]] std::string help_for(const Command& command, Language language);

}  // namespace gridlore::cli
