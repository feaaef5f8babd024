// What an arbiter is told of a disputed game, and the page that they sign.
#pragma once

#include "replay/analysis/what_if/case.h"
#include "replay/tournament/games/tournament_game.h"

namespace qalaa {

// With the decisions that set one of its logs aside. If a typed result stands over a log, that log is its first record.
LogEntry entry_to_rule_on(const TournamentGame& game);

// A game's `title`, `verdict`, `seats` and `outcome`, and the headings of its first `findings`.
Json case_summary(const JudgedGame& judged, Language language);

// Each finding, those that a decision has lifted included, with the moves around it and whether it changed the winner.
// web/desk/game/routes.ts has the type.
Json weighed_findings(const Case& dispute);

// What several fouls did together, which each alone may not have. Empty if there are not several.
std::string joint_effect(const Case& dispute);

// A decision on this game in a sentence, with the game and the player named as people know them.
std::string decision_on(const Case& dispute, Decision decision);

// What the game counts for after the decisions, as the standings would have it.
std::string result_text(const Case& dispute, const Appraisal& appraisal);

// One page to print. `draw` is that of its tournament, or null.
std::string ruling_html(const Case& dispute, const Appraisal& appraisal, const Draw* draw);

}  // namespace qalaa
