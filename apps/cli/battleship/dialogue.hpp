#pragma once

#include "cli/battleship/settings.hpp"

namespace gridlore::cli {

void play_against_engine(Context& context, const GameSettings& settings,
                         const std::optional<std::string>& own_board);

/// Follows a game on paper, from a chart in a file if one is named.
void advise(Context& context, const GameSettings& settings,
            const std::optional<std::string>& resume_from,
            const std::optional<std::string>& save_to);

}  // namespace gridlore::cli
