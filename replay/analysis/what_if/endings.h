// Two ends of one game, compared in every way that its unseen hits can have fallen.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/scoring.h"

namespace qalaa {

enum class WinnerChange : std::uint8_t { Same, Other, CannotTell };

struct TwoEndings {
  const Position& before;
  const Position& after;
  ColourSet hit_otherwise{};  // Every other castle has lost the same hidden cards in both.
  ByColour<std::optional<int>> awarded{};

  // Of the winners, or in an unfinished game the leaders.
  WinnerChange winner_change() const;
};

// The scores as the castles stand, but for those that an arbiter has decided.
Scores scores_with(const ByColour<std::optional<int>>& awarded, const Position& position);

}  // namespace qalaa
