// What the standings, the report and the server all say of a tournament's games and decisions.
#pragma once

#include <string>
#include <vector>

#include "replay/tournament/tournament.h"
#include "replay/views/audience.h"
#include "replay/views/texts.h"

namespace qalaa {

// Whether a phone may still be recording it, whatever else it waits for.
bool may_go_on(const TournamentGame& played);
// Whether it is in play: a phone has begun it, and it has no fault but what the table may yet take back.
bool is_in_play(const TournamentGame& played);
// What it counts for. It agrees with the standings, and tells the public nothing that they may not know.
std::string outcome_text(const TournamentGame& played, const Tournament& tournament, Language language);

// Its log, or its id if it has none.
Phrase title_of(const TournamentGame& played, const Texts& texts);
// Why a game is pending, for the arbiter.
std::string pending_text(const TournamentGame& played, const Tournament& tournament, Language language, Medium medium);
// The decisions that would settle it, as decision_line() takes them. A score that the arbiter must give is null.
std::vector<Json> ways_to_settle(const TournamentGame& played, const Tournament& tournament, Language language);
// The same as lines, each with a place for the reason.
std::vector<std::string> settling_lines(const TournamentGame& played, const Tournament& tournament, const Texts& texts);
// The listed names nearest to each of its names that is not listed.
std::vector<std::pair<std::string, std::vector<std::string>>> unlisted_names(const TournamentGame& played,
                                                                             const Tournament& tournament);

// The decision with its game and players as the standings name them.
Decision as_shown(Decision decision, const Tournament& tournament);
// What it does, without its reason. Only the arbiter is told a move that was put in, which may name a hidden card.
std::string decision_sentence(const Decision& decision, const Texts& texts, Audience audience = Audience::Arbiter);

}  // namespace qalaa
