// Starting a tournament, and entering its players. Like every change, each takes the folder's lock, writes whole
// files, and stores nothing if it refuses.
#pragma once

#include <string>

#include "replay/tournament/folder.h"

namespace qalaa {

// A players.csv that is there already is kept, if it lists the same players.
Result<> start_tournament(Store& store, const PlayerList& players, const TournamentSettings& settings,
                          const ReadOptions& reading = {});

// Returns the player as listed: a namesake has their club in their name, and a list with no column of clubs keeps none.
Result<ListedPlayer> add_player(TournamentFolder& folder, const std::string& name, const std::string& club = {});

}  // namespace qalaa
