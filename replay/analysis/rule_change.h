// What a change of rules does to one recorded game.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/settings.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

// The parts of a judgement that say what happened, without any words.
struct Assessment {
  using Mark = std::tuple<std::size_t, std::string, std::string>;  // A finding's move, code and player.

  std::string verdict;
  std::vector<Mark> findings{};  // Sorted.
  ByColour<std::vector<int>> scores{};
  ColourSet winners{};

  static Assessment of(const Judgement& judgement);
  bool operator==(const Assessment&) const = default;
};

// The first move at which their findings differ, with 0 for the set-up and the result.
std::optional<std::size_t> first_finding_apart(const Assessment& before, const Assessment& after);

// Writes in each card that the log leaves as obvious, as those rules have it.
void fix_obvious_cards(Game& game, const Rules& rules);

struct Cause {
  std::vector<Setting> settings;    // Those whose change matters to this game.
  std::optional<std::size_t> move;  // The first that is affected; none if only the scoring is.
};

// The game has its obvious cards fixed, and is judged differently under the two.
Cause cause_of_change(const Game& game, const Rules& before, const Rules& after);

}  // namespace qalaa
