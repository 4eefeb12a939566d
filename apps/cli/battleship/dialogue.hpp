#pragma once

#include "cli/battleship/settings.hpp"

// What a game against the engine and the adviser have in common: the player's words.

namespace gridlore::cli {

/// The words of both languages are understood in either.
enum class Request : std::uint8_t { none, help, hint, undo, quit };

[[nodiscard]] Request parse_request(std::string_view line);

/// "miss", "ранен", "x" and the like.
[[nodiscard]] std::optional<battleship::Report> parse_report(std::string_view word);

/// Throws ErrorCode::bad_argument for a typo, or for a cell that was shot before.
[[nodiscard]] Cell parse_new_shot(std::string_view text, const battleship::Chart& chart,
                                  battleship::Alphabet alphabet);

void play_against_engine(Context& context, const GameSettings& settings,
                         const std::optional<std::string>& own_board);

/// Follows a game on paper, from a chart in a file if one is named.
void advise(Context& context, const GameSettings& settings,
            const std::optional<std::string>& resume_from,
            const std::optional<std::string>& save_to);

}  // namespace gridlore::cli
