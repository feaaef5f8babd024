// "Did it change the winner?": the game again with some moves taken out or replaced.
#pragma once

#include <tl/expected.hpp>
#include <vector>

#include "replay/analysis/what_if/amendments.h"
#include "replay/analysis/what_if/course.h"
#include "replay/analysis/what_if/endings.h"

namespace qalaa {

struct WhatIf {
  struct Result {
    Scores scores{};
    ColourSet leaders{};  // Nobody, if that depends on an unknown card.
    bool finished = false;
  };

  Course course{};
  Result as_played{};
  Result changed{};
  // It holds in every deal and layout that fits the log and the course's assumptions.
  WinnerChange conclusion{};

  // What makes the log into the changed game: these, and a new score for each claim that the change outdates.
  std::vector<Amendment> amendments{};
  ColourSet outdated_claims{};
  // The findings that the log would gain by them, at their places in it; 0 for an inserted move. Seldom any.
  std::vector<Finding> new_findings{};
};

// The timeline is the game's. No changed move may be one that the arbiter struck.
tl::expected<WhatIf, ImpossibleMove> what_if(const MoveChanges& changes, const Game& game, const Timeline& timeline);

}  // namespace qalaa
