// The steps from logs to games: gather, decide, judge. The names and the order of the files change no game.
#pragma once

#include <deque>

#include "replay/tournament/games/tournament_game.h"

namespace qalaa {

using Games = std::deque<TournamentGame>;

// Each game stands where its first log did. With `every_table`, a seated table that has no log follows as a game too,
// and so does each other id that only a decision has.
Games gather(Games logs, const Registry& registry, Keep keep, bool every_table);

// Applies the decisions that name the game with that id to all its logs, of which there may be none, and judges it.
TournamentGame decided_game(const std::string& id, TournamentGame::Sources sources, const Registry& registry,
                            Keep keep);

}  // namespace qalaa
