#pragma once

#include "engine/castle.h"
#include "engine/position.h"
#include "engine/types.h"

namespace qalaa {

using Scores = ByColour<PossibleScores>;

// The scores as the castles stand (8.1).
Scores scores_of(const Position& position);

// Who has the highest score (8.2), or nobody if that depends on a score that is not known.
ColourSet winners_of(const Scores& scores);

}  // namespace qalaa
