#pragma once

#include <cstdint>
#include <optional>

#include "engine/deal.h"
#include "engine/position.h"
#include "replay/core/game.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

// The table before the first move, with what was wrongly recorded treated as not recorded.
struct Opening {
  Position position;
  std::optional<DealFault> bad_deal{};
  std::optional<Colour> bad_castle{};  // The first, in seat order.
};

Opening opening_of(const Game& game, const Rules& rules);

// A live game's last truce may yet be answered, and its last attack may yet hit.
enum class Record : std::uint8_t { Complete, Live };

// Plays the whole game, going on after every fault. It must fit the rules (replay/core/fit.h).
// This form reuses the memory of `judgement`.
void judge(const Game& game, const Rules& rules, Judgement& judgement, Record record = Record::Complete);
Judgement judge(const Game& game, const Rules& rules, Record record = Record::Complete);

// Whether every claimed score is among those possible.
bool claims_fit(const Game& game, const Scores& scores);
// The line of a text file that a finding is about, or 0.
std::uint32_t line_of(const Finding& finding, const Game& game);

}  // namespace qalaa
