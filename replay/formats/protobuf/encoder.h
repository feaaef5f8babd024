#pragma once

#include <string>

#include "replay/core/game.h"

namespace qalaa {

// One serialised Game.
std::string encode_game(const Game& game);

// Adds the game to the bytes of a GameLog.
void append_to_log(const Game& game, std::string& log);

}  // namespace qalaa
