// What `strike`, `replace` and `insert` do to a game's moves.
#pragma once

#include <span>
#include <vector>

#include "replay/core/decision.h"
#include "replay/core/game.h"

namespace qalaa {

struct RefusedDecision {
  const Decision* decision = nullptr;
  Problem problem;
};

// Each decision names a move by its number as recorded. Returns those that could not be carried out.
std::vector<RefusedDecision> amend_moves(Game& game, std::span<const Decision* const> decisions);

// The seat that a colour, a name or a part of one stands for.
std::optional<Colour> seat_called(std::string_view player, const Game& game);

}  // namespace qalaa
