// The second step: from logs to games. The names and the order of the files change no game.
#pragma once

#include <deque>

#include "replay/tournament/games/tournament_game.h"

namespace qalaa {

using Games = std::deque<TournamentGame>;

// Each game stands where its first log did. With `every_table`, a seated table that has no log follows as a game too,
// and so does each other id that only a decision has.
Games gather(Games logs, const Registry& registry, Keep keep, bool every_table);

}  // namespace qalaa
