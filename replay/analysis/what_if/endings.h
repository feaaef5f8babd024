// Who wins a game whose hits took cards that nobody recorded, in every way that they can have fallen.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/scoring.h"

namespace qalaa {

enum class WinnerChange : std::uint8_t { Same, Other, CannotTell };

// The scores that an arbiter has decided.
using Awards = ByColour<std::optional<int>>;

struct TwoEndings {
  const Position& before;
  const Position& after;
  ColourSet hit_otherwise{};  // Every other castle has lost the same hidden cards in both.
  Awards awards{};

  // Of the winners, or in an unfinished game the leaders.
  WinnerChange winner_change() const;
};

// The share of the cases in which each player wins or shares the win. A case is one set of the cards not known to be
// destroyed that may still stand, for each castle.
ByColour<double> winning_shares(const Position& position, const Awards& awards);

}  // namespace qalaa
