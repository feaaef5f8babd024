// The third and fourth steps: applying the decisions to a game's logs, and judging what comes of it.
#pragma once

#include "replay/tournament/games/tournament_game.h"

namespace qalaa {

// `sources` has all the logs of the game with that id, of which there may be none, and the decisions that name it.
TournamentGame decided_game(const std::string& id, TournamentGame::Sources sources, const Registry& registry,
                            Keep keep);

}  // namespace qalaa
