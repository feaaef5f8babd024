// A game in protobuf's two text forms.
#pragma once

#include <string>

#include "replay/core/game.h"

namespace qalaa {

// On one line.
std::string json_of(const Game& game);
// One `games { … }` of a GameLog.
std::string text_format_of(const Game& game);

}  // namespace qalaa
