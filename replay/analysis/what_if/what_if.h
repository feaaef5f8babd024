// "Did it change the winner?": the game again with some moves taken out or replaced.
#pragma once

#include "replay/analysis/what_if/changed_game.h"
#include "replay/analysis/what_if/endings.h"
#include "replay/core/decision.h"

namespace qalaa {

// A strike, a replacement or an insertion that an arbiter would have to decide.
struct MoveEdit {
  Decision::Type type{};
  std::size_t place = 0;  // An insertion goes before it, and it may be one past the last.
  Move move{};
};

struct WhatIf {
  struct Ending {
    Scores scores{};
    ColourSet leaders{};  // Nobody, if that depends on an unknown card.
    bool finished = false;
    ByColour<double> shares{};  // Of winning_shares().
  };

  ChangedGame game{};
  Ending as_played{};
  Ending changed{};
  // It holds in every deal and layout that fits the log and the changed game's assumptions.
  WinnerChange conclusion{};
  bool could_go_on = true;  // With the change, the rest of the game could still be played by the rules.

  // What makes the log into the changed game: these, and setting aside each claim that the change outdates.
  std::vector<MoveEdit> edits{};
  ColourSet outdated_claims{};
  Faults new_faults{};  // Those that the log would gain by them. Seldom any.
};

// The timeline is the game's. No changed move may be one that the arbiter struck.
tl::expected<WhatIf, ImpossibleMove> what_if(const MoveChanges& changes, const Game& game, const Timeline& timeline);

}  // namespace qalaa
