// Limits that no way of finishing a game can pass, from the cards that may still be in the hands.
#pragma once

#include "engine/position.h"

namespace qalaa {

// Both are for a position between two turns.
int score_ceiling(const Position& position, Colour player);
int score_floor(const Position& position, Colour player);

}  // namespace qalaa
