// Two logs of one game: whether they agree, and all that they say between them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "replay/core/game.h"
#include "replay/tournament/decisions.h"

namespace qalaa {

// The first move of `one` at which they disagree, or 0 if it is the set-up or the result that they disagree on.
// Leaving something out, or stopping early, is no disagreement.
std::optional<std::size_t> first_disagreement(const Game& one, const Game& other, const Decisions& decisions);

// How much a log says. Of two that agree, the one that says more is the one to keep.
std::size_t detail_of(const Game& game);
// Adds to the game what only the copy records. They must agree.
void complete_from(const Game& copy, Game& game);

// The same for two whole logs that agree.
std::string outline_key(const Game& game);

}  // namespace qalaa
