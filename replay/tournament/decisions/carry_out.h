// What decisions do to a game as it was read. Its log is never touched.
#pragma once

#include <span>
#include <vector>

#include "replay/tournament/decisions/registry.h"

namespace qalaa {

// One that no longer applies, or never did.
struct StaleDecision {
  const Decision* decision = nullptr;
  Problem problem;
};

Problem stale_warning(const Decision& decision);

enum class Digests : std::uint8_t {
  Check,
  // They were checked against all of the game's logs together, and this is only one of them.
  Trust,
};

// Amends the moves, awards scores, and gives the entry the decisions that apply. They must be in the order of their
// file, and outlive the entry. A `result` is only checked.
std::vector<StaleDecision> carry_out(std::span<const Decision* const> decisions, LogEntry& entry,
                                     const Registry& registry = {}, Digests digests = Digests::Check);

// The scores of a `result`, one for each seat of the game.
Result<std::vector<Claim>> claims_of(const Decision& result, const Game& game, const Registry& registry);

}  // namespace qalaa
