#pragma once

#include <string>

#include "replay/core/game.h"

namespace qalaa {

// One serialised Game.
std::string encode_game(const Game& game);

// One serialised Move.
std::string encode_move(const LoggedMove& logged);

}  // namespace qalaa
