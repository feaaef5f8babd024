#pragma once

#include <string>

#include "cli/render/style.h"
#include "cli/render/text_table.h"
#include "replay/tournament/standings/season.h"

namespace qalaa {

// A table with the usual columns, and then these.
TextTable standings_frame(const std::vector<std::string>& more_headings, const Texts& texts, const Style& style);
// "Provisional standings. Games counted: 5; pending: 1."
std::string standings_state(const Season& season, const Texts& texts);
std::string standings_table(const Season& season, const Texts& texts, const Style& style);
// Why a game is pending, and the lines that would settle it.
std::string pending_entry(const TournamentGame& game, const Tournament& tournament, const Texts& texts);
// Each with its number and reason.
std::string decisions_list(const Tournament& tournament, const Texts& texts);
// What is pending, what was decided, and what is worth checking.
std::string standings_remarks(const Season& season, const Texts& texts, const Style& style);

}  // namespace qalaa
