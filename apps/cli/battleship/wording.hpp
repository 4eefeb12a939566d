#pragma once

#include "cli/battleship/settings.hpp"
#include "explain/explanation.hpp"

// Battleship's results in words, and in JSON.

namespace gridlore::cli {

/// A sentence.
[[nodiscard]] Message describe(const battleship::Flaw& flaw, const GameSettings& settings);
[[nodiscard]] Json to_json(const battleship::Flaw& flaw);

/// "E5: miss."
[[nodiscard]] Message describe_shot(Cell cell, battleship::Report report,
                                    battleship::Alphabet alphabet);

/// The heat map and the best shot, or why there is none.
[[nodiscard]] Explanation explain_odds(const battleship::Chart& chart, const battleship::Odds& odds,
                                       const GameSettings& settings);

/// Why a position has no arrangement.
[[nodiscard]] Message why_nothing_fits(const battleship::Odds& odds, const GameSettings& settings);

/// An array of the lines of a text.
[[nodiscard]] Json json_lines(std::string_view text);

}  // namespace gridlore::cli
