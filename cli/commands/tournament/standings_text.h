#pragma once

#include <array>
#include <string>
#include <vector>

#include "cli/render/style.h"
#include "replay/tournament/cup.h"
#include "replay/views/texts.h"

namespace qalaa {

inline constexpr std::array standings_columns{"rank", "name", "games", "points", "score", "wins"};

// One for each of those columns.
std::vector<std::string> standing_cells(const Standing& row, std::string name);
// "Provisional standings. Games counted: 5; pending: 1."
std::string standings_state(const Cup& cup, const Texts& texts);
std::string standings_table(const Cup& cup, const Texts& texts, const Style& style);
// Why a game is pending, and the lines that would settle it.
std::string pending_entry(const Bout& bout, const Cup& cup, const Texts& texts);
// What is pending, what was decided, and what is worth checking.
std::string standings_remarks(const Cup& cup, const Texts& texts, const Style& style);

}  // namespace qalaa
