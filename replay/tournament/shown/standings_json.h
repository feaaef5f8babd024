// A tournament as JSON, for each audience. Scripts rely on every key.
// The public's objects are built first, from a list of what anybody may see; the arbiter's then add to them.
#pragma once

#include <cstdint>

#include "replay/tournament/changes/decide.h"
#include "replay/tournament/standings/season.h"
#include "replay/views/audience.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// As `standings --format json`. A season of one event is that tournament.
Json standings_json(const Tournament& tournament, const Texts& texts, Audience audience);
Json standings_json(const Season& season, const Texts& texts, Audience audience);
// The same in parts, for those who write a long table as they go: a row, and every key but "players".
Json player_json(const Standing& row, const Tournament& tournament);
Json remarks_json(const Tournament& tournament, const Texts& texts, Audience audience);

// What the arbiter decided on a game, in sentences with no reason.
Json effects_json(const TournamentGame& game, const Tournament& tournament, const Texts& texts);
// What a game counts for, and who sat where.
Json game_json(const TournamentGame& game, const Tournament& tournament, const Texts& texts, Audience audience);
// Those of its logs as they were handed in, to hold against the signed paper. They cover hidden cards.
Json fingerprints_json(const TournamentGame& game);
// Whether everybody may see its moves: it counts, and no card is left to play.
bool is_public(const TournamentGame& game);
// It changes whenever the public's view of the standings, the games or the rounds does.
std::size_t public_version(const Tournament& tournament);

// For the arbiter, with its number and reason.
Json decision_json(const Decision& decision, const Tournament& tournament, const Texts& texts);
// As `decide --format json`.
Json decided_json(const Decided& decided, const Texts& texts);
Json players_json(const PlayerList& players);
// As `pair --format json`. The round must be stored.
Json round_json(const Draw& draw, std::size_t number);

// The cells of a row of the table, which a spreadsheet and a terminal both show; and their headings.
std::vector<std::string> standing_cells(const Totals& row, std::string name);
std::vector<std::string> standing_headings(const Texts& texts);
std::string standings_csv(const Season& season, const Texts& texts);

}  // namespace qalaa
